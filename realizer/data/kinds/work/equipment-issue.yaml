version: 2
noun: item
class: record
words: equipment issue
signs: employee + item + issued + returned
subject: "{@employee}'s {@item:term}"
frames:
  employee: "was issued to {name}"
  item: "is {noun}"
  issued: "was issued on {date}"
  returned: "was returned on {date} | has been returned"
