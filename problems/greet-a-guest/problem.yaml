titles: { en: Greet a Guest, ar: رحّب بضيف, fa: خوشامد به مهمان }
difficulty: easy
tags: [input-output]
points: 1
path: { name: first-steps, step: 2 }
kind: console
