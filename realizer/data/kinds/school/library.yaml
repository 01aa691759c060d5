version: 2
noun: library
class: place
words: library | library branch | public library
signs: volumes + study rooms | volumes + cardholders | librarian + volumes | volumes + computers | study rooms + computers | cardholders | study rooms | librarian | computers + meeting rooms | volumes + founded | volumes + opened | volumes + branches
subject: "{@name}"
frames:
  type:
    say:
      - "is {noun}"
    values: {"public": "public library", "academic": "academic library", "national": "national library", "university": "university library", "school": "school library"}
  city | town | location | locality | address locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  address | street address: "is located at {name}"
  opened | year opened | opening year | opening date | opened year: "opened on {date}"
  founded | founding date | founded year | year founded | founding year: "was founded on {date}"
  established | year established | established year | inception: "was established on {date}"
  volumes: "holds {number} volumes"
  books: "holds {number} books"
  collection size | holdings | items: "holds {number} items"
  cardholders | registered borrowers: "has {number} cardholders"
  members: "has {number} members"
  branches: "has {number} branches"
  study rooms: "has {number} study rooms | has study rooms"
  meeting rooms: "has {number} meeting rooms | has meeting rooms"
  computers | public computers: "has {number} computers | has public computers"
  wifi | wi fi: "has Wi-Fi"
  librarian | head librarian: "'s librarian is {name}"
  opening hours | hours | open hours: "is open {name}"
  opening time | opens | open time | opens at: "is open from {time} to {@closing time:time} | opens at {time}"
  closing time | closes | close time | closes at: "closes at {time}"
  closed days | day closed: "is closed on {name}"
  annual visitors | visitors per year | yearly visitors | annual attendance: "receives {number} visitors a year"
  visitors: "has had {number} visitors"
  wheelchair accessible | wheelchair access: "is wheelchair accessible"
