local Tests = game:GetService("TestService")
Tests:Check(true, "one")
--> Check passed: one
Tests:Warn(false, "two")
--> warning: Warning: two
Tests:Error("three")
--> error: TestService: three
print(Tests.TestCount, Tests.WarnCount, Tests.ErrorCount)
--> 2 1 1
