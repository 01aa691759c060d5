version: 2
noun: match
class: event
words: match | fixture | sports event
signs: home team + away team | home score + away score | home team | away team + score | away team + date | teams + score
subject: "the match between {@home team} and {@away team} | the match between {@teams} | {@name}"
dated by: date
headline:
  - when: neutral = true and home score > away score
    say: "{@home team}, the designated home team, beat {@away team} {@home score}–{@away score}[ at {@venue:value}][ on {@date:date}]"
  - when: neutral = true and home score < away score
    say: "{@home team}, the designated home team, lost {@home score}–{@away score} to {@away team}[ at {@venue:value}][ on {@date:date}]"
  - when: neutral = true and home score = away score
    say: "{@home team}, the designated home team, and {@away team} tied {@home score}–{@away score}[ at {@venue:value}][ on {@date:date}]"
  - when: neutral = true
    say: "{@home team}, the designated home team, plays {@away team}[ at {@venue:value}][ on {@date:date}][ at {@time:time}]"
  - when: home score > away score
    say: "{@home team} beat {@away team} {@home score}–{@away score} at home[ on {@date:date}]"
  - when: home score < away score
    say: "{@home team} lost {@home score}–{@away score} to {@away team} at home[ on {@date:date}]"
  - "{@home team} tied {@home score}–{@away score} with {@away team} at home[ on {@date:date}]"
  - "{@home team} hosts {@away team}[ at {@venue:value}][ on {@date:date}][ at {@time:time}]"
frames:
  home team | home | home side | home club: "has {name} as the home team"
  away team | away | visitor | visiting team | away side | away club: "has {name} as the away team"
  home score | home goals | home points | fthg | home team score | home runs | home pins | home legs | home frames | home sets | home shots: "has a home score of {number}"
  away score | away goals | away points | ftag | away team score | visitor score | away runs | away pins | away legs | away frames | away sets | away shots: "has an away score of {number}"
  score | final score: "ended {code}"
  halftime score | half time score: "stood at {code} at halftime"
  winner: "was won by {value}"
  competition | league | tournament:
    - {when: competition = friendly, say: "is a friendly"}
    - "is part of the {name}"
  season: "is part of the {code} season"
  round | stage: "is in round {number} | is in the {term}"
  week | matchday | gameweek: "is in week {number}"
  venue | stadium | arena | ground | location | alley: "is played at {value}"
  city: "is played in {value}[, {@country:value}]"
  country: "is played in {value}"
  neutral | neutral venue | neutral site: "is on neutral ground"
  date | game date: "is played on {date}"
  time | kickoff | kick off | kickoff time | start time: "starts at {time} | starts on {date}"
  overtime | extra time: "went to overtime"
  attendance | crowd | spectators: "drew a crowd of {number}"
  referee | umpire: "has {name} as referee"
  scorers | goal scorers: "had goals from {name}"
  mvp | player of the match | man of the match: "had {name} as its best player"
  broadcaster | tv | channel: "is shown on {name}"
  teams: "is between {name}"
  penalties | penalty shootout | shootout: "went to a shootout ending {code}"
  top scorer: "had {name} as its top scorer"
  division: "is in division {numeral} | is in the {name} division"
  highest checkout: "had a highest checkout of {number}"
  highest break: "had a highest break of {number}"
