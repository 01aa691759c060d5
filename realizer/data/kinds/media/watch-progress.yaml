version: 2
noun: series
class: work
words: watch list | watchlist
signs: current season + last episode watched | watching with | last episode watched
subject: "{@series} | {@name}"
frames:
  series | show: "is called {name}"
  network | channel: "airs on {name}"
  platform | service | streaming service: "is on {name}"
  current season: "'s current season is season {count}"
  last episode watched | last episode: "has been watched up to episode {count} | 's last episode watched is {quote}"
  watching with: "is being watched with {name}"
  rating | my rating: "is rated {amount}"
