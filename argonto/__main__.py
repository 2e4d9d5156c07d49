from argonto.cli import main

main()
