version: 2
noun: retrospective
class: record
words: retrospective | retro
signs: went well | to improve
subject: "the retrospective for sprint {@sprint:numeral} | the retrospective"
frames:
  sprint: "covered {name}"
  facilitator: "was led by {name}"
  went well: "listed {term} as going well"
  to improve: "listed {term} for improvement"
  team mood | mood: "rated the mood as {term}"
  action items: "produced {number} action items"
