return require(script.Parent._Index["example_cleanup@1.0.0"]["cleanup"])
