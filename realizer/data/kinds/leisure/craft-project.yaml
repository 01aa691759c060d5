version: 2
noun: project
class: record
words: knitting project | craft project | sewing project | crochet project | quilt
signs: yarn + needle size | yarn + skeins | yarn + hook size | pattern + fabric | yarn + pattern | project + timber + finish | maker + block | maker + hand quilted | warp + weft | project + clay + glaze | dyestuff + mordant | fiber + plies | scale + stage + hours spent
subject: "the {@project:term} | {@name} | {@maker}'s project"
frames:
  project | item | piece | making: "is {noun}"
  fiber | fibre: "uses {term}"
  dyestuff | dye: "is dyed with {term}"
  mordant: "uses {term} as the mordant"
  plies: "has {number} plies"
  structure | weave: "is woven in {term}"
  ends per inch: "has {number} ends per inch"
  scale:
    type: code
    say: "is at {code} scale"
  stage: "is at the {term} stage"
  hours spent: "has taken {number} hours"
  maker | knitter: "is made by {name}"
  pattern | pattern name: "follows the {name} pattern"
  designer: "was designed by {name}"
  yarn: "uses {@skeins:number} skeins of {term} | uses {term}"
  skeins | balls | skeins used: "uses {number} skeins"
  timber | wood: "is made of {term}"
  clay: "is made of {term}"
  block: "uses the {term} block"
  warp: "has a {term} warp"
  weft: "has a {term} weft"
  glaze: "has a {term} glaze"
  finish: "is finished with {term}"
  hand quilted: "is hand-quilted"
  donated to: "was donated to {value}"
  for sale: "is for sale"
  yarn weight: "uses {term} yarn"
  fabric: "uses {term}"
  yardage: "takes {number} yards"
  color | colorway: "is worked in {term}"
  needle size | needles: "is worked on {measure} needles | is worked on size {code} needles"
  hook size | hook: "is worked with a {measure} hook"
  recipient | made for | gift for: "is for {name}"
  started | start date | cast on: "was started on {date}"
  progress | percent complete | percent done:
    type: percent
    say: "is {amount} complete"
  finished | completed: "was finished on {date} | is finished"
  notes | note | comments | remarks: "has the note {quote}"
