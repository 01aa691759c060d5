version: 2
noun: rota
class: record
words: rota | duty roster
signs: date + arranger | date + tea duty | opens up + locks up | date + reader + intercessor | date + on duty + backup | date + reader + prayers
subject: "the rota for {@date:date} | the rota for the week of {@week starting:date}"
frames:
  date | sunday | weekend: "is for {date}"
  week starting | week of | week commencing: "is for the week of {date}"
  arranger | flowers by: "lists {name} for the flowers"
  colors: "calls for {term}"
  in memory of: "includes a dedication in memory of {name}"
  opens up | opens: "lists {name} for opening up"
  locks up | locks: "lists {name} for locking up"
  tea duty | teas: "lists {name} for tea duty"
  reader: "lists {name} as reader"
  first reading: "lists {name} for the first reading"
  second reading: "lists {name} for the second reading"
  prayers: "lists {name} for the prayers"
  cleanup: "lists {name} for cleanup"
  intercessor: "lists {name} as intercessor"
  on duty: "lists {name} on duty"
  backup: "lists {name} as backup"
