<?xml version="1.0" ?>
<!DOCTYPE PubmedArticleSet SYSTEM "pubmed.dtd">
<PubmedArticleSet>
<PubmedArticle>
  <MedlineCitation Status="MEDLINE" Owner="NLM">
    <PMID Version="1">990000101</PMID>
    <DateRevised><Year>2024</Year></DateRevised>
    <Article PubModel="Print">
      <Journal>
        <JournalIssue><PubDate><MedlineDate>Winter 2016-2017</MedlineDate></PubDate></JournalIssue>
        <Title>Fictional Trials</Title>
      </Journal>
      <ArticleTitle>Zorvex for Marrow fever in the <i>Côte</i> region: a randomised, double-blind, placebo-controlled trial.</ArticleTitle>
      <Abstract>
        <AbstractText Label="OBJECTIVE" NlmCategory="OBJECTIVE">To test zorvex.</AbstractText>
        <AbstractText Label="DESIGN, SETTING, AND PARTICIPANTS">We randomised 200 adults with Marrow fever to zorvex or placebo for 12 weeks.</AbstractText>
        <AbstractText Label="RESULT(S)">Zorvex lowered HbA<sub>1c</sub> by 0·8 ± 0·2 (<i>P</i>&lt;.01; 95% CI: 0·4–1·2).</AbstractText>
        <CopyrightInformation>© 2016 The Authors.</CopyrightInformation>
      </Abstract>
      <AuthorList>
        <Author><LastName>Müller</LastName><ForeName>Ana B</ForeName><Initials>AB</Initials></Author>
        <Author><CollectiveName>Marrow Fever Study Group</CollectiveName></Author>
      </AuthorList>
      <DataBankList>
        <DataBank>
          <DataBankName>ClinicalTrials.gov</DataBankName>
          <AccessionNumberList><AccessionNumber>NCT99000101</AccessionNumber></AccessionNumberList>
        </DataBank>
        <DataBank>
          <DataBankName>GENBANK</DataBankName>
          <AccessionNumberList><AccessionNumber>ZZ999999</AccessionNumber></AccessionNumberList>
        </DataBank>
      </DataBankList>
      <PublicationTypeList>
        <PublicationType UI="D016449">Randomized Controlled Trial</PublicationType>
        <PublicationType UI="D016428">Journal Article</PublicationType>
      </PublicationTypeList>
    </Article>
    <CommentsCorrectionsList>
      <CommentsCorrections RefType="ErratumIn"><RefSource>Fictional Trials. 2017;4:9</RefSource><PMID>990000199</PMID></CommentsCorrections>
    </CommentsCorrectionsList>
    <MeshHeadingList>
      <MeshHeading><DescriptorName>Humans</DescriptorName></MeshHeading>
      <MeshHeading><DescriptorName MajorTopicYN="Y">Fever</DescriptorName><QualifierName>drug therapy</QualifierName></MeshHeading>
    </MeshHeadingList>
  </MedlineCitation>
  <PubmedData>
    <ReferenceList>
      <Reference><ArticleIdList><ArticleId IdType="doi">10.5555/cited</ArticleId><ArticleId IdType="pubmed">990000198</ArticleId></ArticleIdList></Reference>
    </ReferenceList>
    <ArticleIdList><ArticleId IdType="doi">10.5555/JFT.101</ArticleId></ArticleIdList>
  </PubmedData>
</PubmedArticle>
</PubmedArticleSet>
