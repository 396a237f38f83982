<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>zip</id>
  <formats><format>zip</format></formats>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <fileMode>0644</fileMode>
    </dependencySet>
  </dependencySets>

  <files>
    <file><source>src/home/mda</source><fileMode>0755</fileMode></file>
    <file><source>../mvnw</source><outputDirectory>wrapper</outputDirectory><fileMode>0755</fileMode></file>
  </files>

  <fileSets>
    <fileSet>
      <directory>src/home</directory>
      <outputDirectory>.</outputDirectory>
      <excludes><exclude>mda</exclude></excludes>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/generated-${project.version}</directory>
      <outputDirectory>.</outputDirectory>
    </fileSet>
    <!-- By ending, so that results or data left in these folders are never shipped. -->
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>CITATION.cff</include>
        <include>LICENSE*</include>
        <include>config/jvm.options</include>
        <include>docs/*.md</include>
        <include>docs/*.png</include>
        <include>experiments/*.yaml</include>
        <include>examples/*.yaml</include>
        <include>examples/*.py</include>
        <include>python/examples/*.py</include>
        <include>examples/*.csv</include>
        <include>examples/*.txt</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>wrapper</outputDirectory>
      <includes>
        <include>mvnw.cmd</include>
        <include>.mvn/wrapper/maven-wrapper.properties</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
