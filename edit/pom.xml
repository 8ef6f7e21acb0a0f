<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.unbundle</groupId>
    <artifactId>unbundle-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>unbundle-edit</artifactId>
  <name>Unbundle edit</name>
  <description>A build and changes to new files.</description>

  <dependencies>
    <dependency>
      <groupId>io.unbundle</groupId>
      <artifactId>unbundle-export</artifactId>
    </dependency>
    <dependency>
      <groupId>io.unbundle</groupId>
      <artifactId>unbundle-testdata</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
