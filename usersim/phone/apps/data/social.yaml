id: social
name: Perchpost
kind: threads
aliases: [feed, social media, social network, posts, 朋友圈, 社交]
colour: "#0097a7"
about: A social feed

style: feed
audiences: [Public, Friends, Family, Only me]
# The owner's own posts are listed under their audience.
threads:
  - who: Delphine Marchetti
    messages:
      - {text: Our quiz team is through to the final!, when: 11 Mar}
      - {by: Isolde Brandt, text: Still can't believe the tie-break., when: 11 Mar}
  - {who: Fernhill Library, text: The spring book sale starts on 29 March., when: 11 Mar}
  - {who: $friend, text: New boots. The reservoir won't know what hit it., when: 10 Mar}
  - {who: Friends, me: true, text: What a sky tonight., attachments: Sunset.jpg, when: 8 Mar}
  - {who: Briony Quill, text: Two chapters of The Salt Orchard to go., when: 8 Mar}
  - {who: Fernhill Library Fans, text: An unofficial page for people who love the library., when: 7 Mar}
  - {who: $neighbour, text: "Free to a good home: six tomato seedlings.", when: 6 Mar}
  - {who: Tobiah Lindqvist, text: Found our old class photo. Those haircuts!, when: 4 Mar}
  - {who: Ludo Ferreira, text: The workshop is closed for the first week of April., when: 2 Mar}
  - {who: Public, me: true, text: "Does anyone have a spare bicycle pump to lend?", when: 23 Feb}
  - {who: $relative, text: The first daffodils are out., when: 22 Feb}
  - {who: Friends, me: true, text: Met this fellow at the reservoir., attachments: Heron.jpg, when: 16 Feb}
  - {who: Public, me: true, text: "Spare bookshelf, free to whoever collects it.", when: 12 Jan}
