titles: { en: Count the Vowels, ar: عُدّ حروف العلة, fa: شمارش حروف صدادار }
difficulty: easy
tags: [functions, loops]
points: 2
path: { name: first-steps, step: 7 }
languages: [python]
signature:
  name: vowels
  parameters:
    - { name: text, type: string, minLength: 0, maxLength: 200 }
  returns: int
comparison: exact
