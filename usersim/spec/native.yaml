# Keys and columns are those of Android's Settings, Telephony.Sms and ContactsContract classes.

apps: # Google's images first, then AOSP's
  settings: com.android.settings
  contacts: [com.google.android.contacts, com.android.contacts]
  messages: [com.google.android.apps.messaging, com.android.messaging]
  clock: [com.google.android.deskclock, com.android.deskclock]
  files: [com.google.android.documentsui, com.android.documentsui, com.google.android.apps.nbu.files]
  phone: [com.google.android.dialer, com.android.dialer]
  calendar: [com.google.android.calendar, com.android.calendar]
  photos: [com.google.android.apps.photos, com.android.gallery3d]
  mail: [com.google.android.gm, com.android.email]
  maps: com.google.android.apps.maps
  payments: com.google.android.apps.walletnfcrel
  browser: [com.android.chrome, org.chromium.webview_shell]

probes:
  # Auto-rotate is left out, since attaching uiautomator can change it.
  settings:
    - setting: global/airplane_mode_on
      app: settings
      changed: setting.changed
      data: {name: airplane_mode}
      values: {value: {"null": false, "0": false, "1": true}}
    - setting: global/zen_mode
      app: settings
      changed: setting.changed
      data: {name: do_not_disturb}
      values: {value: {"null": false, "0": false, "1": true, "2": true, "3": true}}
    - setting: global/low_power
      app: settings
      changed: setting.changed
      data: {name: battery_saver}
      values: {value: {"null": false, "0": false, "1": true}}
    - setting: system/screen_off_timeout
      app: settings
      changed: setting.changed
      data: {name: screen_timeout}
      values:
        value:
          "15000": 15 seconds
          "30000": 30 seconds
          "60000": 1 minute
          "120000": 2 minutes
          "300000": 5 minutes
          "600000": 10 minutes
          "1800000": 30 minutes
  contacts:
    - content: content://com.android.contacts/data
      app: contacts
      key: raw_contact_id
      columns:
        name: {column: data1, when: {mimetype: vnd.android.cursor.item/name}}
        phone: {column: data1, when: {mimetype: vnd.android.cursor.item/phone_v2}}
        email: {column: data1, when: {mimetype: vnd.android.cursor.item/email_v2}}
        note: {column: data1, when: {mimetype: vnd.android.cursor.item/note}}
      added: contact.added
      changed: contact.changed
      deleted: contact.deleted
      discard: content://com.android.contacts/raw_contacts?caller_is_syncadapter=true
  messages:
    - content: content://sms
      app: messages
      where: type IN (2,4,5,6) # sent, in the outbox, failed or queued: the agent has done its part
      columns: {to: address, text: body}
      added: message.sent
      discard: content://sms
    - content: content://sms
      app: messages
      where: type=1
      columns: {with: address}
      data: {quantity: 1}
      deleted: message.deleted
  # The clock's database is closed without root, but Android publishes the next alarm that is due.
  alarm:
    - setting: system/next_alarm_formatted
      app: clock
      pattern: '(?P<days>[^\d\s,.]*)[\s,.]*(?P<time>\d{1,2}:\d\d(?:\s?[AaPp][Mm])?)'
      values:
        days: {Mon: Monday, Tue: Tuesday, Wed: Wednesday, Thu: Thursday, Fri: Friday, Sat: Saturday, Sun: Sunday}
      data: {enabled: true}
      added: alarm.added
      changed: alarm.changed
      deleted: alarm.deleted
  downloads:
    - {files: /sdcard/Download, app: files, changed: file.changed, deleted: file.deleted, data: {quantity: 1}}

fields:
  - {app: messages, name: text, match: [compose_message_text, Text message, Text (SMS)]}
  - {app: messages, name: to, match: [recipient_text_view, ContactSearchField, To]}
  - {app: contacts, name: name, match: [Name, First name, Last name, Surname]}
  - {app: contacts, name: phone, match: [Phone, Phone (Mobile), Mobile]}
  - {app: contacts, name: email, match: [Email, Email (Home)]}
  - {app: contacts, name: note, match: [Notes]}

# Settings that only report a service's state, and the commands that change it.
switches:
  global/airplane_mode_on:
    "0": [cmd, connectivity, airplane-mode, disable]
    "1": [cmd, connectivity, airplane-mode, enable]
  global/zen_mode:
    "0": [cmd, notification, set_dnd, "off"]
    "1": [cmd, notification, set_dnd, priority]
    "2": [cmd, notification, set_dnd, none]
    "3": [cmd, notification, set_dnd, alarms]
  global/wifi_on:
    "0": [svc, wifi, disable]
    "1": [svc, wifi, enable]

# The buttons that get past an app's first screens, those that decline before those that only acknowledge.
first_run:
  apps: [contacts, messages, clock, files]
  buttons: [Use Messages without an account, Continue without an account, Skip, Don't allow, Deny, Not now, No thanks, Got it]
