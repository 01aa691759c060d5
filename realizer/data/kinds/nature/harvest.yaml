version: 2
noun: crop
class: record
words: harvest | crop | crop yield | planting
signs: crop + yield | crop + harvest date | crop + planting date | field + yield | crop + production | crop + field | crop + variety
subject: "the crop of {@crop:term} | the crop in {@field}"
frames:
  crop | crop type | commodity: "is {term}"
  variety | cultivar: "is of the {name} variety"
  field | plot: "was grown in field {count} | was grown in {name}"
  farm: "was grown at {value}"
  region | state | country: "was grown in {value}"
  season | year: "is from the {code} season"
  planting date | planted | sown | sowing date: "was planted on {date}"
  harvest date | harvested: "was harvested on {date}"
  expected harvest | expected harvest date: "is due for harvest on {date}"
  area | surface area | size: "covers {measure} | has an area of {amount}"
  acres | acreage: "covers {measure} | covers {number} acres"
  hectares: "covers {measure} | covers {number} hectares"
  yield: "yielded {measure} | had a yield of {amount}"
  production | quantity: "came to {amount}"
  moisture | moisture content: "had a moisture content of {amount}"
  fertilizer: "was fertilized with {name}"
  irrigated | irrigation: "was irrigated | had {term} irrigation"
  organic: "is organic"
  grade | quality: "was graded {name}"
  bushels per acre | yield bu per acre | yield bushels per acre | bu per acre: "yielded {number} bushels per acre"
