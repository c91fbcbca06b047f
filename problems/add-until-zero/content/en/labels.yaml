messages:
  negative: Only 0 ends the loop. A negative number is added like any other.
  first: The very first number may be 0.
