titles: { en: Hours and Minutes, ar: ساعات ودقائق, fa: ساعت و دقیقه }
difficulty: easy
tags: [input-output, math]
points: 1
path: { name: first-steps, step: 3 }
kind: console
