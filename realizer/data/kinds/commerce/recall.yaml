version: 2
noun: recall
class: record
words: recall | product recall
signs: hazard + remedy | units affected + product
subject: "recall {@id} | the recall of the {@product}"
frames:
  product | product name | model: "covers the {name}"
  manufacturer | company | brand: "was issued by {name}"
  date | announced | issued: "was announced on {date}"
  units affected | units | units recalled: "affects {number} units"
  hazard | risk | reason | defect | issue: "concerns {nouns} | concerns {quote}"
  remedy: "offers {nouns}"
  injuries | injuries reported: "follows {number} reported injuries"
  incidents: "follows {number} reported incidents"
  sold at: "covers goods sold at {name}"
  voluntary: "is voluntary"
  lot numbers | lots: "covers lot {code}"
  notes | note | comments | remarks: "has the note {quote}"
