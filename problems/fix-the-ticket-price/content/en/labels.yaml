messages:
  edge: Try the ages at which the price changes.
  order: Only the first true condition counts. Can every price be reached?
