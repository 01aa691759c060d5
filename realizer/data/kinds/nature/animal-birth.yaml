version: 2
noun: birth
class: record
words: lambing | calving | farrowing | foaling | kidding | whelping
signs: dam + lambs born | dam + born alive | dam + calf sex | dam + birth date + birth weight | dam + litter size | ewe + lambs born | ewe + birth date | dam + kids born | dam + colostrum given
subject: "the lambing of ewe {@ewe} | the birth to {@dam}"
headline:
  - "Ewe {@ewe} gave birth to {@lambs born:number} lambs[ on {@birth date:date}]"
  - "Ewe {@ewe} gave birth on {@birth date:date}"
  - "{@dam} gave birth to a {@calf sex:term} calf[ on {@birth date:date}]"
  - "{@dam} gave birth on {@birth date:date}"
frames:
  ewe | ewe tag | ewe id:
    type: code
    say: "was to ewe {code}"
  dam | sow | doe | mare | cow: "was to {name}"
  birth date | born | lambed | calved | farrowed | foaled | kidded | whelped | date: "took place on {date}"
  sire | ram | bull | boar: "'s sire was {name}"
  lambs born | lambs: "produced {number} lambs"
  kids born: "produced {number} kids"
  litter size: "produced a litter of {number}"
  calf sex: "produced a {term} calf"
  born alive | live born: "produced {number} live young"
  lambs alive: "left {number} live lambs"
  stillborn | born dead: "included {number} stillbirths | included a stillbirth"
  birth weight: "'s newborn weighed {measure}"
  parity: "was number {count} for the mother"
  assisted: "was assisted"
  pen: "took place in pen {code}"
  colostrum given | colostrum: "was followed by a feed of colostrum"
  wean date | weaning date: "has a weaning date of {date}"
  notes | note | comments | remarks: "has the note {quote}"
