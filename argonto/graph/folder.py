"""A knowledge base on disk: a manifest that points at one immutable snapshot.

The one writer works on a private copy of that snapshot, made of hard links, and publishes it by
swapping the manifest. So whatever stops a writer, readers and later writers see all of a batch
or none of it. Readers hold a shared lock on their snapshot, and only an unlocked one is deleted.
"""

import json
import logging
import os
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO

import portalocker
import pyoxigraph as ox

from argonto.errors import StorageError
from argonto.graph.files import replacing
from argonto.graph.store import Store

FORMAT = 1
MANIFEST = "manifest.json"

_WRITER_LOCK = "writer.lock"
_WRITER_WAIT_SECONDS = 600
_TABLES_BEFORE_COMPACTION = 60

logger = logging.getLogger("argonto")


class Folder:
    """The files of one knowledge base. Nothing is created before the first write."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._snapshots = path / "snapshots"

    def current(self) -> str | None:
        """The published snapshot's name, or None where nothing was published yet."""
        manifest = self.path / MANIFEST
        if self.path.exists() and not self.path.is_dir():
            raise StorageError(f"{self.path} is a file, and a knowledge base is a folder.")
        try:
            if not manifest.exists():
                if self.path.exists() and self._holds_other_files():
                    raise StorageError(
                        f"{self.path} holds other files and is no knowledge base. "
                        "Name a new or empty folder."
                    )
                return None
            content = json.loads(manifest.read_bytes())
            if content["format"] > FORMAT:
                raise StorageError(
                    f"{self.path} is in format {content['format']}, from a newer argonto; this "
                    f"one reads up to format {FORMAT}. Upgrade argonto to open it."
                )
            return uuid.UUID(content["snapshot"]).hex if content["snapshot"] else None
        except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
            raise StorageError(
                f"{manifest} is not a readable argonto manifest ({error!r}). "
                "Restore the folder from a copy, or name another."
            ) from None

    @contextmanager
    def reading(self) -> Iterator[Store]:
        """The published snapshot, which stays as it is for as long as it is held."""
        with self._failures("read"):
            name, lock = self._hold_current()
            with lock, closing(Store(ox.Store.read_only(str(self._snapshots / name)))) as store:
                yield store

    @contextmanager
    def writing(self) -> Iterator["Draft"]:
        """A private copy to change. It is published unless the block raises."""
        self.current()
        with self._failures("written"):
            self.path.mkdir(parents=True, exist_ok=True)
            with self._writer_lock():
                if not (self.path / MANIFEST).exists():
                    self._point_at(None)
                self._clear_debris()
                try:
                    with closing(Draft(self)) as draft:
                        yield draft
                        draft.finish()
                finally:
                    self._clear_debris()

    def publish(self, write: Callable[[str], None]) -> None:
        """Have a snapshot written to a new path, and make it the one that readers open."""
        name = uuid.uuid4().hex
        self._snapshots.mkdir(exist_ok=True)
        write(str(self._snapshots / name))
        self._lock_path(name).touch()
        self._point_at(name)
        self._drop_old_snapshots()

    def clone(self, target: Path) -> bool:
        """Copy the current snapshot, sharing its immutable tables; tell if hard links worked."""
        target.mkdir()
        linked = True
        name = self.current()
        for file in (self._snapshots / name).iterdir() if name else ():
            if file.suffix == ".sst" and linked:
                try:
                    os.link(file, target / file.name)
                    continue
                except OSError:
                    linked = False
            shutil.copyfile(file, target / file.name)
        return linked

    def _holds_other_files(self) -> bool:
        names = {entry.name for entry in self.path.iterdir() if not entry.name.startswith(".")}
        return MANIFEST not in names and bool(names - {_WRITER_LOCK})

    def _point_at(self, name: str | None) -> None:
        with replacing(self.path / MANIFEST) as file:
            file.write(json.dumps({"format": FORMAT, "snapshot": name}).encode() + b"\n")

    def _lock_path(self, name: str) -> Path:
        return self._snapshots / f"{name}.lock"

    def _hold_current(self) -> tuple[str, IO[bytes]]:
        # A snapshot is deleted only after it has stopped being current, so one that is still
        # current once it is locked is whole.
        while name := self.current():
            try:
                lock = self._lock_path(name).open("rb")
            except FileNotFoundError:
                if self.current() == name:
                    raise
                continue
            portalocker.lock(lock, portalocker.LockFlags.SHARED)
            if self.current() == name:
                return name, lock
            lock.close()
        raise FileNotFoundError("nothing has been added to it")

    @contextmanager
    def _writer_lock(self) -> Iterator[None]:
        lock = portalocker.Lock(self.path / _WRITER_LOCK, timeout=_WRITER_WAIT_SECONDS)
        try:
            try:
                lock.acquire(fail_when_locked=True)
            except portalocker.LockException:
                logger.warning("Waiting for another process that is writing to %s.", self.path)
                lock.acquire()
        except portalocker.LockException:
            raise StorageError(
                f"another process is still writing to {self.path}. Try again when it has finished."
            ) from None
        try:
            yield
        finally:
            lock.release()

    def _clear_debris(self) -> None:
        for draft in self.path.glob("draft-*"):
            shutil.rmtree(draft, ignore_errors=True)
        for leftover in self.path.glob(f".{MANIFEST}.*"):
            leftover.unlink()
        self._drop_old_snapshots()

    def _drop_old_snapshots(self) -> None:
        for name in {entry.stem for entry in self._snapshots.glob("*")} - {self.current()}:
            # One that a reader still holds is left to a later writer.
            with suppress(portalocker.LockException, OSError):
                with portalocker.Lock(self._lock_path(name), fail_when_locked=True):
                    shutil.rmtree(self._snapshots / name, ignore_errors=True)
                self._lock_path(name).unlink()

    @contextmanager
    def _failures(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (OSError, RuntimeError) as error:
            # Oxigraph reports damaged files as a plain RuntimeError.
            if isinstance(error, RuntimeError) and "corruption" not in str(error).lower():
                raise
            raise StorageError(
                f"the knowledge base {self.path} cannot be {verb}: {error}. "
                "Check the disk's free space and the folder's permissions, or restore a copy."
            ) from None


class Draft:
    """The writer's private copy of a knowledge base."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / f"draft-{uuid.uuid4().hex}"
        self._cheap_to_publish = folder.clone(self._path)
        self._engine = ox.Store(str(self._path))
        self.store = Store(self._engine)

    def checkpoint(self) -> None:
        """Publish the work so far. Without hard links that would copy all, so only flush."""
        self._engine.flush()
        if self.store.changed and self._cheap_to_publish:
            self._folder.publish(self._write_snapshot)
            self.store.changed = False

    def finish(self) -> None:
        """Publish what has changed."""
        if self.store.changed:
            self._engine.flush()
            if sum(1 for _ in self._path.glob("*.sst")) > _TABLES_BEFORE_COMPACTION:
                self._engine.optimize()
            self._folder.publish(self._write_snapshot)

    def close(self) -> None:
        self.store.close()
        del self._engine

    def _write_snapshot(self, path: str) -> None:
        self._engine.backup(path)
