version: 2
noun: project
class: record
words: knitting project | craft project | sewing project | crochet project | quilt
signs: yarn + needle size | yarn + skeins | yarn + hook size | pattern + fabric | yarn + pattern
subject: "the {@project:term} project | {@name}"
frames:
  project | item: "is {noun}"
  maker | knitter: "is made by {name}"
  pattern | pattern name: "follows the {name} pattern"
  designer: "was designed by {name}"
  yarn: "uses {@skeins:number} skeins of {term} | uses {term}"
  skeins | balls: "uses {number} skeins"
  yarn weight: "uses {term} yarn"
  fabric: "uses {term}"
  yardage: "takes {number} yards"
  color | colorway: "is worked in {term}"
  needle size | needles: "is worked on {measure} needles | is worked on size {code} needles"
  hook size | hook: "is worked with a {measure} hook"
  recipient | made for | gift for: "is for {name}"
  started | start date | cast on: "was started on {date}"
  progress | percent complete:
    type: percent
    say: "is {amount} complete"
  finished | completed: "was finished on {date} | is finished"
  notes | note | comments | remarks: "has the note {quote}"
