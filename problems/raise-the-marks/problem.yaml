titles: { en: Raise the Marks, ar: ارفع الدرجات, fa: نمره‌ها را بالا ببرید }
difficulty: easy
tags: [arrays]
points: 2
path: { name: first-steps, step: 9 }
languages: [python]
signature:
  name: boost
  parameters:
    - { name: marks, type: "int[]", minLength: 0, maxLength: 50, min: 0, max: 100 }
    - { name: bonus, type: int, min: 0, max: 100 }
  returns: void
  changes: marks
comparison: exact
