<?xml version="1.0" encoding="UTF-8"?>
<!-- Only names bundletool, so that Maven fetches the libraries it needs too. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>app.huarong</groupId>
  <artifactId>android-bundletool</artifactId>
  <version>0</version>

  <dependencies>
    <dependency>
      <groupId>com.android.tools.build</groupId>
      <artifactId>bundletool</artifactId>
      <version>1.18.1</version>
    </dependency>
  </dependencies>

  <!-- For bundletool itself, if Maven's default repository lacks it. -->
  <profiles>
    <profile>
      <id>google</id>
      <repositories>
        <repository>
          <id>google</id>
          <url>https://maven.google.com</url>
        </repository>
      </repositories>
    </profile>
  </profiles>
</project>
