return require(script.Parent._Index["example_specs@1.0.0"]["specs"])
