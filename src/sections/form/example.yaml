type: form
id: sign-up
title: { en: Save a seat, no: Sikre deg plass }
lead: { en: We send you the link the day before., no: Vi sender deg lenken dagen før. }
button: { en: Sign up, no: Meld meg på }
needsMessage: false
