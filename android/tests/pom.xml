<?xml version="1.0" encoding="UTF-8"?>
<!-- Only lists the test libraries and Google's repository; android/test.sh compiles and runs the tests. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>app.huarong</groupId>
  <artifactId>android-tests</artifactId>
  <version>0</version>

  <dependencies>
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>robolectric</artifactId>
      <version>4.18.1</version>
    </dependency>
    <dependency>
      <groupId>junit</groupId>
      <artifactId>junit</artifactId>
      <version>4.13.2</version>
    </dependency>
  </dependencies>

  <!-- For D8 and the two androidx.test libraries, if Maven's default repository lacks them. -->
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
