@echo off
rem Runs mda from its distribution. MDA_JAVA_OPTS adds flags for Java.
setlocal
set "MDA_JAVA=java"
if defined JAVA_HOME set "MDA_JAVA=%JAVA_HOME%\bin\java"
rem mda writes UTF-8. The console's code page is put back afterwards.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "MDA_PAGE=%%p"
chcp 65001 >nul
"%MDA_JAVA%" "@%~dp0config\jvm.options" "-Dmda.home=%~dp0." %JAVA_OPTS% %MDA_JAVA_OPTS% -cp "%~dp0lib\*" io.mda.cli.Main %*
set "MDA_STATUS=%ERRORLEVEL%"
chcp %MDA_PAGE% >nul
exit /b %MDA_STATUS%
