version: 2
noun: typeface
class: work
words: font | typeface
signs: weights + variable | foundry | glyphs
subject: "{@name} | {@family}"
frames:
  family: "is in the {name} family"
  classification: "{term} {kind} | is classed as {term}"
  designer: "was designed by {name}"
  foundry: "is published by {name}"
  weights: "comes in {number} weights | comes in {term} weights"
  glyphs: "has {number} glyphs"
  italics: "has italics"
  variable: "is a variable font"
  license: "is licensed under {name}"
