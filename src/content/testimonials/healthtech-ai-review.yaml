# yaml-language-server: $schema=../../../.generated/schemas/testimonials.json

order: 4
name: Eirik T.
role:
  en: Head of product
  no: Produktsjef
company:
  en: A supplier of software to GPs
  no: En programvareleverandør til fastleger
industry:
  en: Healthtech
  no: Helseteknologi
project:
  en: Review of an AI assistant
  no: Gjennomgang av en KI-assistent
quote:
  en: They hid an instruction in a referral letter, and our AI assistant fetched another test patient's notes. We put the launch back five weeks. I'd much rather hear that from a tester than from a doctor.
  no: De gjemte en instruks i en henvisning, og KI-assistenten vår hentet journalen til en annen testpasient. Vi utsatte lanseringen i fem uker. Sånt vil jeg heller høre fra en tester enn fra en lege.
rating: 5
evidence: ""
