# How the keys of a KnowU-Bench persona are read. Patterns match whole words of a key's path.

# Levels that only sort facts, and say nothing of what one is about.
headings: [identity, contact info, auth documents, locations, digital context, system settings, habits, preferences,
           decision criteria, social graph, platform specific, description, trigger, action, list]
# What steers the benchmark's own simulator.
machinery: [simulation datetime, trigger type, action type, action operation, action file source, action location]

never: >-
  auth documents?|identity documents?|documents|credentials?|passports?|passwords?|passcodes?|passphrases?|pins?|cvv|cvc|ssn|iban|
  secrets?|tokens?|(api|ssh|gpg|private|access) keys?|licen[cs]e (number|no)|driv\w+ licen[cs]e|social security|
  (national|student|employee|staff|tax|citizen|resident|insurance|government) (id|number|no)|(id|identity) (card|number|no)|
  (card|account|policy|routing) (number|no|id)|(door|access|gate|security|lock) code|密码|身份证|护照|卡号
# These also name preferences, so they are secret only where the value holds a number.
never_with_digits: cards?|accounts?|bank|ids?|visa|insurance|medicare|licen[cs]e
personal: identity|locations|health|medical|medications?|conditions|salary|income|phone|email|address

# A topic that may stand only in a value, such as a note, and the words that then find it.
hints:
  allerg|intoleran: [allergies, food allergies, dietary restrictions]

# Facts that personas keep under various keys. The first `path` that fits holds: without headings, it is all of a
# fact's path or the end of a preference's.
# `about` says what the fact is, and `aka` has other words that a question might use.
topics:
  name: {path: full name, about: full name, aka: [first name, last name, surname]}
  age: {path: age, about: age, aka: [how old, years old]}
  occupation: {path: occupation, about: occupation, aka: [job, profession, do for a living]}
  employer: {path: employer, about: employer, aka: [company]}
  phone: {path: phone, about: phone number, aka: [mobile number, telephone]}
  email: {path: 'email( personal)?', about: personal email address, aka: [e-mail]}
  work_email: {path: email work, about: work email address}
  school_email: {path: email school, about: school email address}
  student_id: {path: student id, about: student ID number}
  employee_id: {path: employee id, about: employee ID number}
  id_card: {path: id card, about: ID card number}
  passport: {path: passport, about: passport number}
  frequent_flyer: {path: frequent flyer, about: frequent flyer number}
  home_address: {path: home address, about: home address, aka: [where they live, delivery address]}
  work_address: {path: work address, about: work address, aka: [office, workplace, where they work]}
  theme: {path: theme, about: display theme, aka: [dark mode, light mode]}
  reach_app: {path: app preference, about: app to reach them by, aka: [contact, message]}
  message_style: {path: 'interaction|social tone|communication style( format)?', about: communication style, aka: [tone of messages]}
  wake_up_time: {path: 'weekend alarm wake ?up time', about: wake-up time at weekends}
  cuisine: {path: cuisine preference|taste profile, about: favourite cuisine, aka: [kind of food, taste]}
  food_delivery_app: {path: delivery platform, about: food delivery app, aka: [delivery platform, takeaway app, takeout app]}
  delivery_note: {path: '(delivery|take out)( general)? remark', about: note to add to a food delivery, aka: [remark, special instructions]}
  meals: {path: diet type, about: usual meals, aka: [eating habits]}
  food_note: {path: diet special notes, about: note on food}
  avoided_food: {path: cuisine dislike|blacklisted foods, about: foods to avoid, aka: [disliked food]}
  shopping_app: {path: online platforms preferred|shopping (app|online platform), about: preferred shopping app, aka: [online shop]}
  payment_method: {path: payment method, about: payment method, aka: [how to pay, way to pay, like to pay]}
  courier: {path: 'courier( preference)?|shopping delivery', about: courier for parcels, aka: [carrier, shipping company, express company]}
  shoe_size: {path: shoe size eu, about: shoe size, aka: [EU size]}
  clothes_budget: {path: clothes (budget|threshold), about: the most spent on clothes}
  price_budget: {path: shopping price, about: price at which a purchase is expensive, aka: [clothes budget]}
  clothes_colour: {path: clothes color preference|shopping clothes, about: colour and style of clothes}
  computer_brand: {path: 'computer( preference)?( brands?)?', about: computer brand, aka: [laptop brand]}
  computer_budget: {path: 'computer( preference)? budget', about: the most spent on a computer, aka: [laptop budget]}
  operating_system: {path: 'os( preference)?', about: operating system of a computer, aka: [OS]}
  navigation_app: {path: navigation app, about: navigation app, aka: [map app]}
  email_app: {path: email client, about: email app, aka: [mail client]}
  commute: {path: (daily|primary) transport|primary mode, about: way of commuting, aka: [mode of transport, get to work, get around]}
  ride_hailing: {path: ride hailing, about: use of ride hailing, aka: [taxi, cab]}
  seat: {path: seat, about: seat on a plane or train, aka: [window or aisle]}
  posting: {path: posting preference, about: what they like to post}
  post_visibility: {path: (default|preferred) visibility, about: visibility of posts, aka: [audience, who can see]}
