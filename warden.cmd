@echo off
rem Runs Luau Warden, after building it if need be. warden --help lists the commands.
rem WARDEN_JAVA_OPTS adds JVM flags, such as -Xmx8g.
setlocal EnableExtensions DisableDelayedExpansion
set "self=%~f0"
call "%~dp0scripts\launch.cmd"
if errorlevel 1 exit /b 1

set "aot="
if exist "%cache%" for %%F in ("%cache%") do if not "%%~zF"=="0" set aot="-XX:AOTCache=%cache%"
"%java%" "@%root%\scripts\jvm.options" -cp "%jar%" %aot% %WARDEN_JAVA_OPTS% "-Dwarden.launcher=%self%" warden.server.cli.Main %*
exit /b %errorlevel%
