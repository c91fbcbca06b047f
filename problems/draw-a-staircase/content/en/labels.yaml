messages:
  range: A range stops before its second number.
  none: With 0 steps, print nothing at all.
