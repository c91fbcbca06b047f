messages:
  zero: Print both numbers, even when one is 0.
  full: Count only the hours that are complete.
