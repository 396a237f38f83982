<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter. These rules hold what it cannot see. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength"><property name="max" value="450"/></module>
  <module name="JavadocPackage"/>
  <module name="SuppressionSingleFilter">
    <property name="files" value="[\\/]src[\\/]test[\\/]"/>
    <property name="checks" value="JavadocPackage|MissingJavadocType"/>
  </module>
  <!-- These signatures belong to BLAS and LAPACK. -->
  <module name="SuppressionSingleFilter">
    <property name="files" value="[\\/]linalg[\\/]Routines\.java"/>
    <property name="checks" value="ParameterNumber"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="MissingJavadocType"/>
    <module name="MethodLength"><property name="max" value="80"/></module>
    <module name="ParameterNumber"><property name="max" value="8"/><property name="tokens" value="METHOD_DEF"/></module>
    <module name="TypeName"><property name="format" value="^(?!.*(Utils?|Manager|Impl)$)[A-Z][a-zA-Z0-9]*$"/></module>
    <!-- Python's pickles call __setstate__ by that name. -->
    <module name="MethodName">
      <property name="format" value="^([a-z][a-zA-Z0-9]*|__setstate__)$"/>
    </module>
    <module name="ConstantName"/>
    <module name="TodoComment"><property name="format" value="TODO|FIXME"/></module>
  </module>
</module>
