"""Features that a plain game never calls, a folder each. They know no flag."""
