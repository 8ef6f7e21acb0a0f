<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.unbundle</groupId>
    <artifactId>unbundle-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>unbundle-export</artifactId>
  <name>Unbundle export</name>
  <description>Objects to standard files: images, meshes, audio, shader code and JSON.</description>

  <dependencies>
    <dependency>
      <groupId>io.unbundle</groupId>
      <artifactId>unbundle-bundle-reader</artifactId>
    </dependency>
    <dependency>
      <groupId>be.twofold</groupId>
      <artifactId>tinybcdec</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
    </dependency>
    <dependency>
      <groupId>io.unbundle</groupId>
      <artifactId>unbundle-testdata</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>src/main/filtered</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
  </build>
</project>
