<?xml version="1.0" encoding="UTF-8"?>
<!-- The jar for spark-submit. mda's jars stay whole inside it: stored fits are named by their checksums. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>submit</id>
  <formats><format>jar</format></formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.build.outputDirectory}</directory>
      <outputDirectory/>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <scope>runtime</scope>
    </dependencySet>
  </dependencySets>
</assembly>
