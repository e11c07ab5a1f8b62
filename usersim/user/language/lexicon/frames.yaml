# What sort of answer a question expects, and what sort a fact is. Both are read with the same cues.
# Cues are regular expressions, matched as whole words in any case. At one place in a text, the earlier entry wins.

sorts:
  duration: ['how long', 'how many (?:days|nights|weeks|months|hours|minutes)', 'number of (?:days|nights|weeks|months|hours|minutes)', 'length', 'duration', '多久']
  age: ['how old', 'age']
  count: ['how many', '(?<!phone )(?<!contact )number of', 'amount of (?:tickets|seats|people|rooms)', 'num', 'count', 'quantity', 'headcount', '(?:party|group) size', 'size of (?:the|your) (?:party|group)', 'how (?:big|large) is (?:the|your) (?:party|group)', '几个']
  money: ['how much', 'amount', 'sum', 'price[sd]?', 'costs?', 'budget', 'most \w+ (?:\w+ )?(?:spends?|pays?)', '预算']
  time: ['time of day', 'times?', 'hour', "o'clock", 'showtime', 'how (?:early|late)', '几点']
  date: ['dates?', 'day', 'birthday', '日期', '哪天']
  when: ['when(?! (?:I|the|it))', 'how soon', '时间', '什么时候']
  email: ['e-?mail(?: address)?', '邮箱']
  place: ['where(?:abouts)?', 'city', 'cities', 'town', 'hometown', 'area', 'locations?', 'located', 'locality', 'place(?! (?:the|an?|your|it|name))', 'region', 'neighbou?rhood', 'district', 'branch', 'destination', 'origin', 'address', 'station', 'airport', 'venue', '哪里', '地址', '城市']
  person: ['whom?', '谁']
  kind: ['types?', 'kinds?', 'sorts?', '(?:sub)?category', 'genres?', 'variety', 'style', 'class', 'speciali?ty', 'cuisine']
  name: ['name[ds]?(?! the )', 'title', 'called', 'label', 'call (?:it|this|the)', '姓名', '名字']
  flag: ['whether', 'boolean', 'flag']
# Sorts that also answer a question of another sort, and how well.
also:
  when: {date: 1.0, time: 0.6, when: 1.0}
  date: {when: 0.9}
  time: {when: 0.9}
  duration: {date: 0.4}
  age: {date: 0.5}
  person: {name: 0.7}
  name: {person: 0.9}

# The two ends of a journey, a stay or a transfer.
ends:
  start: ['from', 'origin\w*', 'depart\w*', 'leav\w+', 'start\w*', 'begin\w*', 'pick\w*(?: \w+){0,2}[ -]?up', 'check\w*[ -]?in', 'outbound', 'onward', 'source', 'out of', 'board\w*', '出发']
  end:
    - 'destination|arriv\w+|return\w*|back|ends?|ending|until|till?|finish\w*|drop\w*(?: \w+){0,2}[ -]?off|check\w*[ -]?out|inbound'
    - 'recipient|receiv\w+|head(?:ed|ing)|land(?:ing)?|目的地'
    - '(?:go|going|visit|visiting|to)(?=\W*$)|^to(?= )|to (?=wh)|^to$'

# Words that suggest another, without meaning the same.
suggests:
  people: person, traveler, traveller, rider, ticket, seat, adult, party, group, attendee, diner, table, guest
  reserve: book, booking, reservation, table, appointment
  restaurant: eat, dine, diner, eatery
  food: cuisine, hungry
  journey: trip, travel, flight, fly, ride, bus, train
  airline: carrier
  hotel: stay, room, inn, motel
  property: apartment, house, home, flat
  bed: bedroom
  bath: bathroom
  bag: luggage, baggage, suitcase
  movie: film, watch
  song: track, music, listen, hear
  artist: singer, band, musician
  theater: theatre, cinema
  event: game, concert, match, show
  account: checking, savings
  transfer: send, pay, payment, wire
  recipient: receiver, payee, whom, who
  doctor: dentist, therapist, specialist, psychologist, psychiatrist, counselor, dermatologist
  share: shared, pool, carpool
  device: speaker, tv, player
  rent: rental, hire, lease
