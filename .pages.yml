# The forms of Pages CMS. `npm run generate` writes this file from src/schema: do not edit it.
i18n:
  default: en
  locales:
    - code: en
      label: English
    - code: "no"
      label: Norsk
media:
  - name: photos
    label: Photos
    input: src/content/photos
    output: /src/content/photos
    extensions:
      - jpg
      - jpeg
      - png
      - webp
      - avif
      - gif
      - svg
  - name: files
    label: Files
    input: src/content/files
    output: /src/content/files
    extensions:
      - pdf
      - zip
      - txt
      - csv
      - json
      - asc
      - yar
      - docx
      - xlsx
      - pptx
content:
  - name: articles
    label: Articles
    type: collection
    path: src/content/articles
    subfolders: false
    filename:
      template: "{primary}.md"
      field: create
    i18n:
      scheme: files
      path:
        type: filename
        position: suffix
    fields:
      - name: title
        label: Title
        type: string
        required: true
      - name: summary
        label: Summary
        type: text
        required: true
      - name: keywords
        label: Keywords
        type: text
        required: true
      - name: draft
        label: Draft
        type: boolean
        description: Keeps the entry out of the site. Only `npm run dev` shows it.
      - name: updated
        label: Updated
        type: date
        default: ""
        description: The day of the last change that matters to a reader.
      - name: redirectFrom
        label: Redirect from
        type: string
        list: true
        description: Earlier paths of this page. Each answers with a permanent redirect, under /no too.
      - name: translated
        label: Translated
        type: boolean
        hidden: true
      - name: date
        label: Date
        type: date
        default: ""
        description: A day in the future keeps the article back until the first build on or after it.
      - name: category
        label: Category
        type: string
        description: One of those in categories.yaml.
      - name: type
        label: Type
        type: select
        options:
          values:
            - insight
            - news
            - case-study
      - name: author
        label: Author
        type: string
        description: The name of somebody in people. The firm's team, when left out.
      - name: featured
        label: Featured
        type: boolean
      - name: image
        label: Image
        type: object
        fields:
          - name: photo
            label: Photo
            type: image
          - name: alt
            label: Alt
            type: text
          - name: drawing
            label: Drawing
            type: string
            description: The name of an SVG file in src/content/drawings, or terrain for a map that the build draws.
      - name: advisory
        label: Advisory
        type: object
        fields:
          - name: cve
            label: CVE ids
            type: string
            description: With commas between.
          - name: cvssScore
            label: CVSS score
            type: number
          - name: cvssVector
            label: CVSS vector
            type: string
          - name: affected
            label: Affected
            type: string
            description: The product and its affected versions.
          - name: fixed
            label: Fixed
            type: string
            description: The first versions with the fix.
          - name: credit
            label: Credit
            type: string
            description: Who found it.
          - name: timeline
            label: Timeline
            type: object
            fields:
              - name: date
                label: Date
                type: date
                default: ""
              - name: event
                label: Event
                type: text
                required: true
            list: true
      - name: law
        label: Law
        type: object
        fields:
          - name: sources
            label: Sources
            type: text
            required: true
          - name: asOf
            label: As of
            type: date
            default: ""
      - name: body
        label: Text
        type: code
        options:
          format: markdown
        required: true
  - name: jobs
    label: Jobs
    type: collection
    path: src/content/jobs
    subfolders: false
    filename:
      template: "{primary}.md"
      field: create
    i18n:
      scheme: files
      path:
        type: filename
        position: suffix
    fields:
      - name: title
        label: Title
        type: string
        required: true
      - name: summary
        label: Summary
        type: text
        required: true
      - name: keywords
        label: Keywords
        type: text
        required: true
      - name: draft
        label: Draft
        type: boolean
        description: Keeps the entry out of the site. Only `npm run dev` shows it.
      - name: updated
        label: Updated
        type: date
        default: ""
        description: The day of the last change that matters to a reader.
      - name: redirectFrom
        label: Redirect from
        type: string
        list: true
        description: Earlier paths of this page. Each answers with a permanent redirect, under /no too.
      - name: order
        label: Order
        type: number
      - name: translated
        label: Translated
        type: boolean
        hidden: true
      - name: posted
        label: Posted
        type: date
        default: ""
      - name: closes
        label: Closes
        type: date
        default: ""
      - name: applyUrl
        label: Apply url
        type: string
      - name: department
        label: Department
        type: text
        required: true
      - name: location
        label: Location
        type: text
        required: true
      - name: city
        label: City
        type: string
        description: For search engines, if the location does not start with the city.
      - name: countryCode
        label: Country code
        type: string
        description: Such as SE, if the job is in another country than the firm.
      - name: remote
        label: Remote
        type: boolean
        description: All of the work can be done from home.
      - name: type
        label: Type
        type: select
        options:
          values:
            - full-time
            - part-time
            - contract
      - name: experienceYears
        label: Experience years
        type: number
      - name: requirements
        label: Requirements
        type: text
        list: true
      - name: evidence
        label: Evidence
        type: string
        description: Where the proof of this claim is kept. It is never shown.
      - name: body
        label: Text
        type: code
        options:
          format: markdown
        required: true
  - name: cases
    label: Cases
    type: collection
    path: src/content/cases
    subfolders: false
    filename:
      template: "{primary}.yaml"
      field: create
    i18n:
      scheme: fields
    fields:
      - name: title
        label: Title
        type: string
        localized: true
        required: true
      - name: summary
        label: Summary
        type: text
        localized: true
        required: true
      - name: keywords
        label: Keywords
        type: text
        localized: true
        required: true
      - name: draft
        label: Draft
        type: boolean
        description: Keeps the entry out of the site. Only `npm run dev` shows it.
      - name: updated
        label: Updated
        type: date
        default: ""
        description: The day of the last change that matters to a reader.
      - name: redirectFrom
        label: Redirect from
        type: string
        list: true
        description: Earlier paths of this page. Each answers with a permanent redirect, under /no too.
      - name: order
        label: Order
        type: number
        required: true
      - name: icon
        label: Icon
        type: string
        required: true
        description: The name of an icon at https://icon-sets.iconify.design/lucide
      - name: image
        label: Image
        type: object
        fields:
          - name: photo
            label: Photo
            type: image
          - name: alt
            label: Alt
            type: text
            localized: true
          - name: drawing
            label: Drawing
            type: string
            description: The name of an SVG file in src/content/drawings, or terrain for a map that the build draws.
      - name: client
        label: Client
        type: text
        localized: true
        required: true
      - name: industry
        label: Industry
        type: text
        localized: true
        required: true
      - name: months
        label: Months
        type: number
        required: true
      - name: teamSize
        label: Team size
        type: number
        required: true
      - name: budgetMillionUsd
        label: Budget million usd
        type: number
      - name: challenge
        label: Challenge
        type: text
        localized: true
        required: true
      - name: solution
        label: Solution
        type: text
        localized: true
        required: true
      - name: problem
        label: Problem
        type: object
        fields:
          - name: title
            label: Title
            type: string
            localized: true
            required: true
          - name: body
            label: Body
            type: code
            options:
              format: markdown
            localized: true
            required: true
        required: true
      - name: decisions
        label: Decisions
        type: object
        fields:
          - name: title
            label: Title
            type: string
            localized: true
            required: true
          - name: lead
            label: Lead
            type: text
            localized: true
          - name: items
            label: Items
            type: object
            fields:
              - name: title
                label: Title
                type: string
                localized: true
                required: true
              - name: text
                label: Text
                type: text
                localized: true
                required: true
            list: true
            required: true
        required: true
      - name: outcome
        label: Outcome
        type: object
        fields:
          - name: title
            label: Title
            type: string
            localized: true
            required: true
          - name: body
            label: Body
            type: code
            options:
              format: markdown
            localized: true
            required: true
        required: true
      - name: results
        label: Results
        type: object
        fields:
          - name: value
            label: Value
            type: string
            localized: true
            required: true
          - name: label
            label: Label
            type: text
            localized: true
            required: true
          - name: text
            label: Text
            type: text
            localized: true
            required: true
        list: true
        required: true
      - name: technologies
        label: Technologies
        type: string
        list: true
        required: true
      - name: offerings
        label: Offerings
        type: string
        list: true
      - name: evidence
        label: Evidence
        type: string
        description: Where the proof of this claim is kept. It is never shown.
  - name: people
    label: People
    type: collection
    path: src/content/people
    subfolders: false
    filename:
      template: "{primary}.yaml"
      field: create
    i18n:
      scheme: fields
    fields:
      - name: draft
        label: Draft
        type: boolean
        description: Keeps the entry out of the site. Only `npm run dev` shows it.
      - name: order
        label: Order
        type: number
      - name: name
        label: Name
        type: string
        required: true
      - name: role
        label: Role
        type: text
        localized: true
      - name: bio
        label: Bio
        type: text
        localized: true
      - name: portrait
        label: Portrait
        type: object
        fields:
          - name: photo
            label: Photo
            type: image
          - name: alt
            label: Alt
            type: text
            localized: true
          - name: drawing
            label: Drawing
            type: string
            description: The name of an SVG file in src/content/drawings, or terrain for a map that the build draws.
      - name: certificates
        label: Certificates
        type: string
        list: true
      - name: url
        label: Url
        type: string
      - name: evidence
        label: Evidence
        type: string
        description: Where the proof of this claim is kept. It is never shown.
  - name: company
    label: Company
    type: file
    path: src/content/company.yaml
    operations: false
    i18n:
      scheme: fields
    fields:
      - name: name
        label: Name
        type: string
        required: true
      - name: legalName
        label: Legal name
        type: string
        required: true
      - name: companyForm
        label: Company form
        type: text
        localized: true
        required: true
      - name: register
        label: Register
        type: text
        localized: true
        required: true
      - name: organisationNumber
        label: Organisation number
        type: string
        required: true
      - name: vatRegistered
        label: Vat registered
        type: boolean
      - name: founded
        label: Founded
        type: number
      - name: copyrightFrom
        label: Copyright from
        type: number
      - name: tagline
        label: Tagline
        type: text
        localized: true
        required: true
      - name: description
        label: Description
        type: text
        localized: true
      - name: origin
        label: Origin
        type: string
        required: true
      - name: email
        label: Email
        type: string
        required: true
      - name: securityEmail
        label: Security email
        type: string
      - name: phone
        label: Phone
        type: string
        required: true
      - name: promises
        label: Promises
        type: object
        fields:
          - name: replyTime
            label: Reply time
            type: text
            localized: true
          - name: firstCall
            label: First call
            type: text
            localized: true
          - name: retainerResponse
            label: Retainer response
            type: text
            localized: true
          - name: testLeadTime
            label: Test lead time
            type: text
            localized: true
          - name: testTime
            label: Test time
            type: text
            localized: true
          - name: retestWindow
            label: Retest window
            type: text
            localized: true
          - name: findingsRetention
            label: Findings retention
            type: text
            localized: true
          - name: smallAssessmentTime
            label: Small assessment time
            type: text
            localized: true
          - name: gapAssessmentTime
            label: Gap assessment time
            type: text
            localized: true
          - name: transformationTime
            label: Transformation time
            type: text
            localized: true
          - name: paymentTerms
            label: Payment terms
            type: text
            localized: true
          - name: noticePeriod
            label: Notice period
            type: text
            localized: true
          - name: onCallRota
            label: On call rota
            type: text
            localized: true
          - name: evidence
            label: Evidence
            type: string
            description: Where the proof of this claim is kept. It is never shown.
      - name: support
        label: Support
        type: object
        fields:
          - name: phoneHours
            label: Phone hours
            type: text
            localized: true
            required: true
          - name: emailReply
            label: Email reply
            type: text
            localized: true
          - name: evidence
            label: Evidence
            type: string
            description: Where the proof of this claim is kept. It is never shown.
      - name: incidentLine
        label: Incident line
        type: object
        fields:
          - name: phone
            label: Phone
            type: string
            required: true
          - name: hours
            label: Hours
            type: text
            localized: true
            required: true
          - name: whoMayCall
            label: Who may call
            type: text
            localized: true
            required: true
          - name: evidence
            label: Evidence
            type: string
            description: Where the proof of this claim is kept. It is never shown.
      - name: address
        label: Address
        type: object
        fields:
          - name: street
            label: Street
            type: string
            required: true
          - name: postalCode
            label: Postal code
            type: string
            required: true
          - name: city
            label: City
            type: string
            required: true
          - name: country
            label: Country
            type: string
            localized: true
            required: true
          - name: countryCode
            label: Country code
            type: string
            required: true
        required: true
      - name: social
        label: Social
        type: object
        fields:
          - name: linkedin
            label: Linkedin
            type: string
          - name: x
            label: X
            type: string
          - name: github
            label: Github
            type: string
          - name: substack
            label: Substack
            type: string
          - name: bluesky
            label: Bluesky
            type: string
          - name: mastodon
            label: Mastodon
            type: string
          - name: facebook
            label: Facebook
            type: string
          - name: instagram
            label: Instagram
            type: string
          - name: youtube
            label: Youtube
            type: string
      - name: figures
        label: Figures
        type: object
        fields:
          - name: value
            label: Value
            type: string
            localized: true
            required: true
          - name: label
            label: Label
            type: text
            localized: true
            required: true
          - name: evidence
            label: Evidence
            type: string
            description: Where the proof of this claim is kept. It is never shown.
        list: true
      - name: dayRate
        label: Day rate
        type: object
        fields:
          - name: kroner
            label: Kroner
            type: number
            required: true
          - name: evidence
            label: Evidence
            type: string
            description: Where the proof of this claim is kept. It is never shown.
      - name: supplierFacts
        label: Supplier facts
        type: object
        fields:
          - name: ownership
            label: Ownership
            type: object
            fields:
              - name: text
                label: Text
                type: code
                options:
                  format: markdown
                localized: true
                required: true
              - name: evidence
                label: Evidence
                type: string
                description: Where the proof of this claim is kept. It is never shown.
          - name: insurance
            label: Insurance
            type: object
            fields:
              - name: text
                label: Text
                type: code
                options:
                  format: markdown
                localized: true
                required: true
              - name: evidence
                label: Evidence
                type: string
                description: Where the proof of this claim is kept. It is never shown.
          - name: certifications
            label: Certifications
            type: object
            fields:
              - name: text
                label: Text
                type: code
                options:
                  format: markdown
                localized: true
                required: true
              - name: evidence
                label: Evidence
                type: string
                description: Where the proof of this claim is kept. It is never shown.
          - name: staffVetting
            label: Staff vetting
            type: object
            fields:
              - name: text
                label: Text
                type: code
                options:
                  format: markdown
                localized: true
                required: true
              - name: evidence
                label: Evidence
                type: string
                description: Where the proof of this claim is kept. It is never shown.
          - name: dataLocation
            label: Data location
            type: object
            fields:
              - name: text
                label: Text
                type: code
                options:
                  format: markdown
                localized: true
                required: true
              - name: evidence
                label: Evidence
                type: string
                description: Where the proof of this claim is kept. It is never shown.
          - name: dataRetention
            label: Data retention
            type: object
            fields:
              - name: text
                label: Text
                type: code
                options:
                  format: markdown
                localized: true
                required: true
              - name: evidence
                label: Evidence
                type: string
                description: Where the proof of this claim is kept. It is never shown.
          - name: subprocessors
            label: Subprocessors
            type: object
            fields:
              - name: items
                label: Items
                type: object
                fields:
                  - name: name
                    label: Name
                    type: string
                    localized: true
                    required: true
                  - name: purpose
                    label: Purpose
                    type: text
                    localized: true
                    required: true
                  - name: location
                    label: Location
                    type: text
                    localized: true
                    required: true
                list: true
                required: true
              - name: evidence
                label: Evidence
                type: string
                description: Where the proof of this claim is kept. It is never shown.
          - name: contractTerms
            label: Contract terms
            type: object
            fields:
              - name: text
                label: Text
                type: code
                options:
                  format: markdown
                localized: true
                required: true
              - name: evidence
                label: Evidence
                type: string
                description: Where the proof of this claim is kept. It is never shown.
          - name: payment
            label: Payment
            type: object
            fields:
              - name: text
                label: Text
                type: code
                options:
                  format: markdown
                localized: true
                required: true
              - name: evidence
                label: Evidence
                type: string
                description: Where the proof of this claim is kept. It is never shown.
          - name: confidentialChannel
            label: Confidential channel
            type: object
            fields:
              - name: text
                label: Text
                type: code
                options:
                  format: markdown
                localized: true
                required: true
              - name: evidence
                label: Evidence
                type: string
                description: Where the proof of this claim is kept. It is never shown.
          - name: encryptionKey
            label: Encryption key
            type: object
            fields:
              - name: href
                label: Href
                type: string
                required: true
              - name: fingerprint
                label: Fingerprint
                type: string
              - name: evidence
                label: Evidence
                type: string
                description: Where the proof of this claim is kept. It is never shown.
      - name: httpsOnSubdomains
        label: Https on subdomains
        type: boolean
      - name: reviewed
        label: Reviewed
        type: date
        default: ""
        required: true
