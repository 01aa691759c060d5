version: 2
noun: character
class: record
words: character | superhero | hero | game character | pokemon | monster
signs: hit points + attack | class + level + race | powers + alter ego | powers + first appearance | class + level + hit points | class + level + guild | alter ego | hit points | mana | attack + defense | powers + alignment
subject: "{@name}"
frames:
  level: "level {count} {kind} | is at level {number}"
  race | species: "{term} {kind} | is of the {term} race"
  class | role: "is {noun}"
  type | element | type 1: "is of the {name} type"
  franchise | universe | series | game: "{kind} in {name} | appears in {name}"
  alter ego | real name | secret identity: "'s real name is {name}"
  creator | created by: "was created by {name}"
  first appearance: "first appeared on {date} | first appeared in {name}"
  alignment: "is {adjective}"
  guild | faction | team | affiliation: "belongs to {value}"
  powers | abilities | skills: "'s abilities include {term}"
  weapon: "wields {noun}"
  hit points: "has {number} hit points"
  hp | health: "has {number} hit points"
  mana: "has {number} mana"
  mp: "has {number} mana"
  attack: "has an attack of {number}"
  defense | defence: "has a defense of {number}"
  speed: "has a speed of {amount}"
  strength: "has a strength of {number}"
  experience | xp: "has {number} experience points"
  legendary: "is legendary"
