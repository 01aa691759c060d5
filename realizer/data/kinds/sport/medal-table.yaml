version: 2
noun: team
class: organization
words: medal table | medal tally
signs: gold + silver + bronze | gold + total + rank
subject: "{@country} | {@name}"
frames:
  country | nation | noc | team: "represents {value}"
  gold | gold medals: "won {number} gold medals"
  silver | silver medals: "won {number} silver medals"
  bronze | bronze medals: "won {number} bronze medals"
  total | medals: "finished with {number} medals in all"
  rank | position: "ranked number {number}"
  games | olympics | event: "competed at {value}"
  year: "competed on {date}"
  athletes: "sent {number} athletes"
