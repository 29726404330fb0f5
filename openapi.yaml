openapi: 3.1.0
info:
  title: Dealerhub API
  version: 0.1.0
  description: >-
    Find dealers, register solar projects and keep your own systems in step.


    **To start,** create an API key in the portal under *Integrations*, and
    enter it under *Authorize*.

    *Solar projects* has `create-and-register`, which registers a project in one
    call. *Locator* needs no key.


    - Lists take `offset` and `limit`, and answer `{ list, total }`.

    - Errors are `application/problem+json` (RFC 9457) with a stable `code`;
    `errors` points at each field at fault.

    - Answers may gain fields, enum values and error codes.

    - A key may make 6,000 requests a minute. Past a limit, the answer is 429
    with `Retry-After`.
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: An API key, or the access token of a user
  schemas:
    ApiKey:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
        hint:
          type: string
          description: The key's first characters
        scopes:
          type: array
          items:
            type: string
            enum:
              - projects:read
              - projects:write
              - coins:read
              - coins:write
              - leads:read
              - leads:write
              - stores:read
              - stores:write
              - partners:read
              - partners:write
              - catalog:read
              - catalog:write
              - deliveries:read
              - deliveries:write
              - vouchers:write
        createdBy:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
          description: Null once that user is removed
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        lastUsedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: To the minute
        revokedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
      required:
        - id
        - name
        - hint
        - scopes
        - createdBy
        - createdAt
        - lastUsedAt
        - revokedAt
    ApiScope:
      type: object
      properties:
        code:
          type: string
          enum:
            - projects:read
            - projects:write
            - coins:read
            - coins:write
            - leads:read
            - leads:write
            - stores:read
            - stores:write
            - partners:read
            - partners:write
            - catalog:read
            - catalog:write
            - deliveries:read
            - deliveries:write
            - vouchers:write
        grantable:
          type: boolean
          description: Whether the caller may give it to a key
      required:
        - code
        - grantable
    Approval:
      type: object
      properties:
        orgunitID:
          type: integer
          minimum: 1
          maximum: 2147483647
        kind:
          type: string
          enum:
            - PARTNER
            - STORE
          description: A company that signed up, or a store that registered itself
        brand:
          type: string
        displayname:
          type: string
        city:
          type:
            - string
            - "null"
        country:
          type: string
        contact:
          type: object
          properties:
            firstname:
              type: string
            lastname:
              type: string
            email:
              type: string
            emailVerified:
              type: boolean
              description: A sign-up's address was proven with a code; a store's was not
            phone:
              type:
                - string
                - "null"
            language:
              type: string
          required:
            - firstname
            - lastname
            - email
            - emailVerified
            - phone
            - language
        message:
          type:
            - string
            - "null"
        hasPin:
          description: For a store. Without a pin it is not listed.
          type:
            - boolean
            - "null"
        submittedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
          description: Also when the texts under `accepted` were accepted
        accepted:
          type: object
          properties:
            privacyUrl:
              type:
                - string
                - "null"
            termsUrl:
              type:
                - string
                - "null"
            termsVersion:
              anyOf:
                - type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                - type: "null"
          required:
            - privacyUrl
            - termsUrl
            - termsVersion
        status:
          type: string
          enum:
            - PENDING
            - APPROVED
            - REJECTED
        decidedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        decidedBy:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
        reason:
          description: Why it was rejected
          type:
            - string
            - "null"
        mergedInto:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
        access:
          anyOf:
            - type: string
              enum:
                - INVITED
                - ALREADY_USER
                - ADDRESS_IN_USE
                - WITHHELD
            - type: "null"
          description: "Whether the contact was made the company's administrator.
            `ADDRESS_IN_USE`: they have an account elsewhere."
      required:
        - orgunitID
        - kind
        - brand
        - displayname
        - city
        - country
        - contact
        - message
        - hasPin
        - submittedAt
        - accepted
        - status
        - decidedAt
        - decidedBy
        - reason
        - mergedInto
        - access
    ApprovalDetails:
      type: object
      properties:
        orgunitID:
          type: integer
          minimum: 1
          maximum: 2147483647
        kind:
          type: string
          enum:
            - PARTNER
            - STORE
          description: A company that signed up, or a store that registered itself
        brand:
          type: string
        displayname:
          type: string
        city:
          type:
            - string
            - "null"
        country:
          type: string
        contact:
          type: object
          properties:
            firstname:
              type: string
            lastname:
              type: string
            email:
              type: string
            emailVerified:
              type: boolean
              description: A sign-up's address was proven with a code; a store's was not
            phone:
              type:
                - string
                - "null"
            language:
              type: string
          required:
            - firstname
            - lastname
            - email
            - emailVerified
            - phone
            - language
        message:
          type:
            - string
            - "null"
        hasPin:
          description: For a store. Without a pin it is not listed.
          type:
            - boolean
            - "null"
        submittedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
          description: Also when the texts under `accepted` were accepted
        accepted:
          type: object
          properties:
            privacyUrl:
              type:
                - string
                - "null"
            termsUrl:
              type:
                - string
                - "null"
            termsVersion:
              anyOf:
                - type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                - type: "null"
          required:
            - privacyUrl
            - termsUrl
            - termsVersion
        status:
          type: string
          enum:
            - PENDING
            - APPROVED
            - REJECTED
        decidedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        decidedBy:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
        reason:
          description: Why it was rejected
          type:
            - string
            - "null"
        mergedInto:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
        access:
          anyOf:
            - type: string
              enum:
                - INVITED
                - ALREADY_USER
                - ADDRESS_IN_USE
                - WITHHELD
            - type: "null"
          description: "Whether the contact was made the company's administrator.
            `ADDRESS_IN_USE`: they have an account elsewhere."
        orgunit:
          anyOf:
            - $ref: "#/components/schemas/Orgunit"
            - type: "null"
          description: The record as it is now; after a merge, the one that was kept
      required:
        - orgunitID
        - kind
        - brand
        - displayname
        - city
        - country
        - contact
        - message
        - hasPin
        - submittedAt
        - accepted
        - status
        - decidedAt
        - decidedBy
        - reason
        - mergedInto
        - access
        - orgunit
    ApprovalMatch:
      type: object
      properties:
        orgunitID:
          type: integer
          minimum: 1
          maximum: 2147483647
        kind:
          type: string
          enum:
            - PARTNER
            - STORE
        displayname:
          type: string
        address:
          type: object
          properties:
            street:
              type:
                - string
                - "null"
            nr:
              type:
                - string
                - "null"
            zipcode:
              type:
                - string
                - "null"
            city:
              type:
                - string
                - "null"
            country:
              type: string
            lat:
              type:
                - number
                - "null"
            lng:
              type:
                - number
                - "null"
          required:
            - street
            - nr
            - zipcode
            - city
            - country
            - lat
            - lng
        email:
          type:
            - string
            - "null"
        phone:
          type:
            - string
            - "null"
        homepage:
          type:
            - string
            - "null"
        description:
          type:
            - string
            - "null"
        erpnumber:
          type:
            - string
            - "null"
        leadCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        partner:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            displayname:
              type: string
            company:
              type:
                - string
                - "null"
            legalForm:
              type:
                - string
                - "null"
            managementBody:
              type:
                - string
                - "null"
            salestaxid:
              type:
                - string
                - "null"
            taxnumber:
              type:
                - string
                - "null"
            crnumber:
              type:
                - string
                - "null"
            crcity:
              type:
                - string
                - "null"
            tier:
              type:
                - string
                - "null"
            active:
              type: boolean
              description: Whether its relation with the brand is current
            storeCount:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            userCount:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - id
            - displayname
            - company
            - legalForm
            - managementBody
            - salestaxid
            - taxnumber
            - crnumber
            - crcity
            - tier
            - active
            - storeCount
            - userCount
        reasons:
          type: array
          items:
            type: string
            enum:
              - VAT_ID
              - EMAIL
              - PHONE
              - ADDRESS
              - NAME
              - DOMAIN
          description: What is the same. `NAME` is a similar name nearby.
        distance:
          description: In km, if both have a pin
          type:
            - number
            - "null"
      required:
        - orgunitID
        - kind
        - displayname
        - address
        - email
        - phone
        - homepage
        - description
        - erpnumber
        - leadCount
        - partner
        - reasons
        - distance
    Attachment:
      type: object
      properties:
        fileID:
          type: integer
          minimum: 1
          maximum: 2147483647
        type:
          type: string
          enum:
            - AFFIDAVIT
            - COVER_PHOTO
            - DATA_PRIVACY
            - DOCUMENT
            - IBV0
            - IBV1
            - IBV2
            - INVOICE
            - MINUTES_OF_THE_CONSULTATION
            - ONE_SNAP_INVOICE
            - PHOTO
            - PROOF_OF_SELLOUT
            - PROOF_OF_SERVICE
            - QUESTION_ATTACHMENT
            - SERVICE_DOCUMENT
            - UNKNOWN
            - WARRANTY
            - WARRANTYCERT
            - PHYSICAL_CONTRACT
            - PRODUCT_LABEL
            - PRODUCTS_EXPOSITION
        name:
          type: string
        format:
          type: string
          description: The media type, judged by the content
        size:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: In bytes
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - fileID
        - type
        - name
        - format
        - size
        - createdAt
    Bounds:
      type: object
      properties:
        west:
          type: number
          minimum: -180
          maximum: 180
        south:
          type: number
          minimum: -90
          maximum: 90
        east:
          type: number
          minimum: -180
          maximum: 180
        north:
          type: number
          minimum: -90
          maximum: 90
      required:
        - west
        - south
        - east
        - north
      description: A box whose `west` is greater than its `east` crosses the antimeridian.
    Brand:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        slug:
          type: string
        name:
          type: string
        isDefault:
          type: boolean
          description: The brand of the page `/`, and of requests that name none
        url:
          type: string
          description: Its hosted page
        embedCode:
          type: string
          description: HTML that shows it on any site
      required:
        - id
        - slug
        - name
        - isDefault
        - url
        - embedCode
    Campaign:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
        brand:
          type: string
          description: The brand's slug
        startsOn:
          type: string
          format: date
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
        endsOn:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
          description: The last day; null for no end
        status:
          type: string
          enum:
            - PLANNED
            - RUNNING
            - ENDED
          description: By today's date in UTC. The locator goes by each store's own date.
        products:
          type: array
          items:
            type: object
            properties:
              id:
                type: integer
                minimum: 1
                maximum: 2147483647
              name:
                type: string
            required:
              - id
              - name
      required:
        - id
        - name
        - brand
        - startsOn
        - endsOn
        - status
        - products
    CaptchaChallenge:
      type: object
      properties:
        parameters:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
        signature:
          type: string
      required:
        - parameters
        - signature
      description: An ALTCHA version 2 challenge (`PBKDF2/SHA-256`).
    CatalogClass:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        parentID:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
        level:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: 1 at the top, and at most 5
        name:
          type: string
          description: In `language`, else in English, else in any
        path:
          type: string
        names:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
        image:
          description: A URL, which may be relative to this server
          type:
            - string
            - "null"
        productCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: With the classes below it, without archived products
      required:
        - id
        - parentID
        - level
        - name
        - path
        - names
        - image
        - productCount
    CatalogProduct:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
        ean:
          type:
            - string
            - "null"
        articleNumber:
          type:
            - string
            - "null"
        image:
          description: A URL, which may be relative to this server
          type:
            - string
            - "null"
        classOfGoodsID:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
        family:
          type:
            - string
            - "null"
        watts:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
        classPath:
          description: In `language`, such as `Kitchen > Coffee`
          type:
            - string
            - "null"
        archived:
          type: boolean
        brand:
          type: string
          description: The brand's slug
      required:
        - id
        - name
        - ean
        - articleNumber
        - image
        - classOfGoodsID
        - family
        - watts
        - classPath
        - archived
        - brand
    Certificate:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        number:
          type: string
        version:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        status:
          type: string
          enum:
            - VALID
            - SUPERSEDED
            - REVOKED
        reasons:
          type: array
          items:
            type: string
            enum:
              - OWNER
              - SITE
              - INSTALLER
              - DATE
              - PANELS
              - LANGUAGE
              - REVALIDATED
          description: Why this version follows the one before
        project:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
            externalID:
              type:
                - string
                - "null"
          required:
            - id
            - name
            - externalID
        owner:
          description: Only while it is valid
          type:
            - string
            - "null"
        city:
          description: Only while it is valid
          type:
            - string
            - "null"
        country:
          type: string
        language:
          type: string
        installer:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
          required:
            - id
            - name
        certified:
          type: boolean
          description: Whether the installer was certified on the installation date
        installationDate:
          type: string
          format: date
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
        panelCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        size:
          type: number
          description: Of the panels, in kWp
        terms:
          type: array
          items:
            $ref: "#/components/schemas/WarrantyTerms"
        verifyUrl:
          type: string
          description: The public page that the QR code opens
        issuedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        endedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
      required:
        - id
        - number
        - version
        - status
        - reasons
        - project
        - owner
        - city
        - country
        - language
        - installer
        - certified
        - installationDate
        - panelCount
        - size
        - terms
        - verifyUrl
        - issuedAt
        - endedAt
    CertificateDetails:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        number:
          type: string
        version:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        status:
          type: string
          enum:
            - VALID
            - SUPERSEDED
            - REVOKED
        reasons:
          type: array
          items:
            type: string
            enum:
              - OWNER
              - SITE
              - INSTALLER
              - DATE
              - PANELS
              - LANGUAGE
              - REVALIDATED
          description: Why this version follows the one before
        project:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
            externalID:
              type:
                - string
                - "null"
          required:
            - id
            - name
            - externalID
        owner:
          description: Only while it is valid
          type:
            - string
            - "null"
        city:
          description: Only while it is valid
          type:
            - string
            - "null"
        country:
          type: string
        language:
          type: string
        installer:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
          required:
            - id
            - name
        certified:
          type: boolean
          description: Whether the installer was certified on the installation date
        installationDate:
          type: string
          format: date
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
        panelCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        size:
          type: number
          description: Of the panels, in kWp
        terms:
          type: array
          items:
            $ref: "#/components/schemas/WarrantyTerms"
        verifyUrl:
          type: string
          description: The public page that the QR code opens
        issuedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        endedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        mailings:
          type: array
          items:
            type: object
            properties:
              recipient:
                type: string
                enum:
                  - CONSUMER
                  - INSTALLER
              status:
                type: string
                enum:
                  - WAITING
                  - SENT
                  - REFUSED
                description: "`REFUSED`: the mail server does not know the address"
              createdAt:
                type: string
                format: date-time
                pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
              sentAt:
                anyOf:
                  - type: string
                    format: date-time
                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                  - type: "null"
            required:
              - recipient
              - status
              - createdAt
              - sentAt
          description: Newest first
      required:
        - id
        - number
        - version
        - status
        - reasons
        - project
        - owner
        - city
        - country
        - language
        - installer
        - certified
        - installationDate
        - panelCount
        - size
        - terms
        - verifyUrl
        - issuedAt
        - endedAt
        - mailings
    Change:
      type: object
      properties:
        id:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        author:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
          description: Null for a command, a job or a public form. A removed user has an
            empty name.
        action:
          type: string
          enum:
            - CREATED
            - UPDATED
            - DELETED
            - APPROVED
            - REJECTED
            - MERGED
            - INVITED
            - HIDDEN
            - RESTORED
            - IMPORTED
            - REGISTERED
            - INVALIDATED
            - REVALIDATED
            - REVERSED
            - SENT
            - REVOKED
        entity:
          type: string
          enum:
            - USER
            - PARTNER
            - STORE
            - LEAD
            - DEMO_DEVICE
            - CAMPAIGN
            - PRODUCT
            - CLASS_OF_GOODS
            - CHANNEL
            - IMPORT
            - POSTCODES
            - LOCATOR
            - BRAND
            - SETTING
            - TERM
            - API_KEY
            - WEBHOOK
            - DISTRIBUTOR
            - DELIVERY
            - CONSUMER
            - PROJECT
            - PROJECT_REQUEST
            - CLAIM
            - PROGRAMME
            - COINS
            - VOUCHER
            - BUDGET
            - BUDGET_REQUEST
        entityID:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
        entityName:
          description: The record's name today, if it has one and still exists
          type:
            - string
            - "null"
        fields:
          type: array
          items:
            type: string
          description: The names of what changed. Values are not kept.
        partner:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
        brand:
          type:
            - string
            - "null"
      required:
        - id
        - createdAt
        - author
        - action
        - entity
        - entityID
        - entityName
        - fields
        - partner
        - brand
    Claim:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        kind:
          type: string
          enum:
            - DEFECT
            - POWER_LOSS
            - DAMAGE
            - APPEARANCE
            - OTHER
        status:
          type: string
          enum:
            - SUBMITTED
            - IN_REVIEW
            - NEEDS_INFO
            - ACCEPTED
            - RESOLVED
            - REJECTED
            - WITHDRAWN
        project:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
          required:
            - id
            - name
        installer:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
          required:
            - id
            - name
        certificateID:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The certificate that was valid when the claim was made
        serials:
          type: array
          items:
            type: string
        description:
          type: string
        noticedOn:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - id
        - kind
        - status
        - project
        - installer
        - certificateID
        - serials
        - description
        - noticedOn
        - createdAt
        - updatedAt
    ClaimDetails:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        kind:
          type: string
          enum:
            - DEFECT
            - POWER_LOSS
            - DAMAGE
            - APPEARANCE
            - OTHER
        status:
          type: string
          enum:
            - SUBMITTED
            - IN_REVIEW
            - NEEDS_INFO
            - ACCEPTED
            - RESOLVED
            - REJECTED
            - WITHDRAWN
        project:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
          required:
            - id
            - name
        installer:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
          required:
            - id
            - name
        certificateID:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The certificate that was valid when the claim was made
        serials:
          type: array
          items:
            type: string
        description:
          type: string
        noticedOn:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        messages:
          type: array
          items:
            $ref: "#/components/schemas/ClaimMessage"
          description: Oldest first
        files:
          type: array
          items:
            $ref: "#/components/schemas/Attachment"
        nextStatuses:
          type: array
          items:
            type: string
            enum:
              - SUBMITTED
              - IN_REVIEW
              - NEEDS_INFO
              - ACCEPTED
              - RESOLVED
              - REJECTED
              - WITHDRAWN
          description: Where a reviewer can move it
      required:
        - id
        - kind
        - status
        - project
        - installer
        - certificateID
        - serials
        - description
        - noticedOn
        - createdAt
        - updatedAt
        - messages
        - files
        - nextStatuses
    ClaimMessage:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        author:
          type:
            - string
            - "null"
        fromBrand:
          type: boolean
        internal:
          type: boolean
          description: Only staff see it
        status:
          anyOf:
            - type: string
              enum:
                - SUBMITTED
                - IN_REVIEW
                - NEEDS_INFO
                - ACCEPTED
                - RESOLVED
                - REJECTED
                - WITHDRAWN
            - type: "null"
          description: If it moved the claim
        text:
          type:
            - string
            - "null"
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - id
        - author
        - fromBrand
        - internal
        - status
        - text
        - createdAt
    ClassOfGoods:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        parentID:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
        level:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: 1 at the top
        name:
          type: string
        image:
          description: A URL, which may be relative to this server
          type:
            - string
            - "null"
      required:
        - id
        - parentID
        - level
        - name
        - image
    Consumer:
      type: object
      properties:
        consumerID:
          type: integer
          minimum: 1
          maximum: 2147483647
        type:
          type: string
          enum:
            - PRIVATE
            - BUSINESS
        name:
          type: string
          description: The company, or else the person's whole name
        person:
          type: object
          properties:
            salutation:
              type: string
              enum:
                - EMPTY
                - MR
                - MS
            title:
              type:
                - string
                - "null"
            firstname:
              type:
                - string
                - "null"
            lastname:
              type:
                - string
                - "null"
            birthdate:
              anyOf:
                - type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                - type: "null"
            email:
              type:
                - string
                - "null"
            phone:
              type:
                - string
                - "null"
            phonemobile:
              type:
                - string
                - "null"
            fax:
              type:
                - string
                - "null"
            address:
              anyOf:
                - type: object
                  properties:
                    street:
                      type:
                        - string
                        - "null"
                    nr:
                      type:
                        - string
                        - "null"
                    complement:
                      type:
                        - string
                        - "null"
                    zipcode:
                      type:
                        - string
                        - "null"
                    city:
                      type:
                        - string
                        - "null"
                    state:
                      type:
                        - string
                        - "null"
                    country:
                      type: string
                  required:
                    - street
                    - nr
                    - complement
                    - zipcode
                    - city
                    - state
                    - country
                - type: "null"
          required:
            - salutation
            - title
            - firstname
            - lastname
            - birthdate
            - email
            - phone
            - phonemobile
            - fax
            - address
        company:
          type:
            - string
            - "null"
        homepage:
          type:
            - string
            - "null"
        taxnumber:
          type:
            - string
            - "null"
        salestaxid:
          type:
            - string
            - "null"
        gln:
          type:
            - string
            - "null"
        erpnumber:
          type:
            - string
            - "null"
        language:
          type:
            - string
            - "null"
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - consumerID
        - type
        - name
        - person
        - company
        - homepage
        - taxnumber
        - salestaxid
        - gln
        - erpnumber
        - language
        - updatedAt
    Coordinates:
      type: object
      properties:
        success:
          type: boolean
        latitude:
          anyOf:
            - type: number
              minimum: -90
              maximum: 90
            - type: "null"
        longitude:
          anyOf:
            - type: number
              minimum: -180
              maximum: 180
            - type: "null"
        precision:
          anyOf:
            - $ref: "#/components/schemas/Precision"
            - type: "null"
        label:
          type:
            - string
            - "null"
        alternatives:
          type: array
          items:
            $ref: "#/components/schemas/Place"
          description: Empty unless the name is ambiguous; then every candidate, likeliest
            first
      required:
        - success
        - latitude
        - longitude
        - precision
        - label
        - alternatives
    CreatedApiKey:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
        hint:
          type: string
          description: The key's first characters
        scopes:
          type: array
          items:
            type: string
            enum:
              - projects:read
              - projects:write
              - coins:read
              - coins:write
              - leads:read
              - leads:write
              - stores:read
              - stores:write
              - partners:read
              - partners:write
              - catalog:read
              - catalog:write
              - deliveries:read
              - deliveries:write
              - vouchers:write
        createdBy:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
          description: Null once that user is removed
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        lastUsedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: To the minute
        revokedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        key:
          type: string
          description: "For `Authorization: Bearer`. It is never shown again."
      required:
        - id
        - name
        - hint
        - scopes
        - createdBy
        - createdAt
        - lastUsedAt
        - revokedAt
        - key
    DeliveriesReport:
      type: object
      properties:
        created:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        updated:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        unchanged:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        rejected:
          type: array
          items:
            type: object
            properties:
              pointer:
                type: string
                description: The panel in the request
              serialNumber:
                type: string
              code:
                type: string
              reason:
                type: string
            required:
              - pointer
              - serialNumber
              - code
              - reason
        warnings:
          type: array
          items:
            type: object
            properties:
              pointer:
                type: string
                description: The panel in the request
              serialNumber:
                type: string
              code:
                type: string
              reason:
                type: string
            required:
              - pointer
              - serialNumber
              - code
              - reason
      required:
        - created
        - updated
        - unchanged
        - rejected
        - warnings
    Delivery:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        orderNumber:
          type:
            - string
            - "null"
        deliveryNumber:
          type:
            - string
            - "null"
        deliveredOn:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
        distributor:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
          description: Null for the brand's own
        palletCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Pallets with a number
        panelCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        registeredCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Panels in a registered project
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - id
        - orderNumber
        - deliveryNumber
        - deliveredOn
        - distributor
        - palletCount
        - panelCount
        - registeredCount
        - updatedAt
    DeliveryImportReport:
      type: object
      properties:
        created:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        updated:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        unchanged:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        rejected:
          type: array
          items:
            type: object
            properties:
              row:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
                description: As a spreadsheet program shows it
              code:
                type: string
              column:
                type: string
              value:
                type: string
              otherRow:
                anyOf:
                  - type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  - type: "null"
                description: For `duplicate`, the earlier row
              reason:
                type: string
            required:
              - row
              - code
              - column
              - value
              - otherRow
              - reason
          description: A row may have several
        warnings:
          type: array
          items:
            type: object
            properties:
              row:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
                description: As a spreadsheet program shows it
              code:
                type: string
              column:
                type: string
              value:
                type: string
              otherRow:
                anyOf:
                  - type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  - type: "null"
                description: For `duplicate`, the earlier row
              reason:
                type: string
            required:
              - row
              - code
              - column
              - value
              - otherRow
              - reason
        headers:
          type: array
          items:
            type: string
          description: Every column, by a name that `map` takes
        columns:
          type: array
          items:
            type: object
            properties:
              field:
                type: string
              column:
                type:
                  - string
                  - "null"
            required:
              - field
              - column
        unusedColumns:
          type: array
          items:
            type: string
        skippedSheets:
          type: array
          items:
            type: string
        preview:
          type: array
          items:
            type: object
            properties:
              serialNumber:
                type: string
              model:
                type: string
              orderNumber:
                type:
                  - string
                  - "null"
              deliveryNumber:
                type:
                  - string
                  - "null"
              palletNumber:
                type:
                  - string
                  - "null"
              deliveredOn:
                anyOf:
                  - type: string
                    format: date
                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                  - type: "null"
              pmax:
                description: In watts
                type:
                  - number
                  - "null"
              vpm:
                description: In volts
                type:
                  - number
                  - "null"
              ipm:
                description: In amperes
                type:
                  - number
                  - "null"
              row:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
            required:
              - serialNumber
              - model
              - orderNumber
              - deliveryNumber
              - palletNumber
              - deliveredOn
              - pmax
              - vpm
              - ipm
              - row
          description: The first 100 rows that change something, with what the panel then
            has
      required:
        - created
        - updated
        - unchanged
        - rejected
        - warnings
        - headers
        - columns
        - unusedColumns
        - skippedSheets
        - preview
    DeliveryNode:
      type: object
      properties:
        type:
          type: string
          enum:
            - ORDER
            - DELIVERY
            - PALLET
            - PANEL
        number:
          type: string
        childrenSize:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        leafSize:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: The panels that were found in it
        childrenRequest:
          description: The search that finds just these panels
          $ref: "#/components/schemas/DeliverySearch"
        children:
          type: array
          items:
            $ref: "#/components/schemas/DeliveryNode"
        panel:
          $ref: "#/components/schemas/FlashPanel"
      required:
        - type
        - number
        - childrenSize
        - leafSize
        - childrenRequest
        - children
    DeliverySearch:
      type: object
      properties:
        serialNumber:
          description: If no panel has it, it is taken for a pallet number
          anyOf:
            - type: string
              maxLength: 100
            - type: "null"
        palletNr:
          anyOf:
            - type: string
              maxLength: 100
            - type: "null"
        shippingERP:
          description: The delivery number
          anyOf:
            - type: string
              maxLength: 100
            - type: "null"
        orderERP:
          description: The order number
          anyOf:
            - type: string
              maxLength: 100
            - type: "null"
        salesOrgBrandID:
          description: A brand's id, instead of `brand`
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
    DeliverySearchInput:
      type: object
      properties:
        serialNumber:
          description: If no panel has it, it is taken for a pallet number
          anyOf:
            - type: string
              maxLength: 100
            - type: "null"
        palletNr:
          anyOf:
            - type: string
              maxLength: 100
            - type: "null"
        shippingERP:
          description: The delivery number
          anyOf:
            - type: string
              maxLength: 100
            - type: "null"
        orderERP:
          description: The order number
          anyOf:
            - type: string
              maxLength: 100
            - type: "null"
        salesOrgBrandID:
          description: A brand's id, instead of `brand`
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
      additionalProperties: false
    DemoDeviceOverview:
      type: object
      properties:
        registered:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Stores that have one
        ready:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Stores that have set one ready for the campaign
        products:
          type: array
          items:
            type: object
            properties:
              id:
                type: integer
                minimum: 1
                maximum: 2147483647
              name:
                type: string
              image:
                type:
                  - string
                  - "null"
              registered:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
                description: Stores that have one
              ready:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
                description: Stores that have set one ready for the campaign
            required:
              - id
              - name
              - image
              - registered
              - ready
      required:
        - registered
        - ready
        - products
    DistributionChannel:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        brand:
          type: string
        name:
          type: string
        description:
          type:
            - string
            - "null"
        partnerCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Of the partners that the caller may see
      required:
        - id
        - brand
        - name
        - description
        - partnerCount
    Distributor:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
        countries:
          type: array
          items:
            type: string
        status:
          type: string
          enum:
            - LISTED
            - PROPOSED
            - ARCHIVED
        partner:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
          description: The company whose users act for it
        proposedBy:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
          description: The installer who named it, until staff list it
        installerCount:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
          description: Linked installers. Null for a partner’s user.
      required:
        - id
        - name
        - countries
        - status
        - partner
        - proposedBy
        - installerCount
    DistributorImportReport:
      type: object
      properties:
        created:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        updated:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        unchanged:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        rejected:
          type: array
          items:
            type: object
            properties:
              row:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
                description: As a spreadsheet program shows it
              code:
                type: string
              column:
                type: string
              value:
                type: string
              otherRow:
                anyOf:
                  - type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  - type: "null"
                description: For `duplicate`, the earlier row
              reason:
                type: string
            required:
              - row
              - code
              - column
              - value
              - otherRow
              - reason
          description: A row may have several
        warnings:
          type: array
          items:
            type: object
            properties:
              row:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
                description: As a spreadsheet program shows it
              code:
                type: string
              column:
                type: string
              value:
                type: string
              otherRow:
                anyOf:
                  - type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  - type: "null"
                description: For `duplicate`, the earlier row
              reason:
                type: string
            required:
              - row
              - code
              - column
              - value
              - otherRow
              - reason
        headers:
          type: array
          items:
            type: string
          description: Every column, by a name that `map` takes
        columns:
          type: array
          items:
            type: object
            properties:
              field:
                type: string
              column:
                type:
                  - string
                  - "null"
            required:
              - field
              - column
        unusedColumns:
          type: array
          items:
            type: string
        skippedSheets:
          type: array
          items:
            type: string
        preview:
          type: array
          items:
            type: object
            properties:
              row:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              name:
                type: string
              countries:
                type: array
                items:
                  type: string
            required:
              - row
              - name
              - countries
          description: The first 100 distributors that change, with what they then have
      required:
        - created
        - updated
        - unchanged
        - rejected
        - warnings
        - headers
        - columns
        - unusedColumns
        - skippedSheets
        - preview
    DuplicatedSerial:
      type: object
      properties:
        serialNumber:
          type: string
        projects:
          type: array
          items:
            type: object
            properties:
              id:
                type: integer
                minimum: 1
                maximum: 2147483647
              name:
                type: string
              status:
                type: string
                enum:
                  - CONCEPT
                  - REGISTERED
                  - INVALID
                  - REVERSED
              installer:
                type: object
                properties:
                  id:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                  name:
                    type: string
                required:
                  - id
                  - name
            required:
              - id
              - name
              - status
              - installer
      required:
        - serialNumber
        - projects
    FlashPanel:
      type: object
      properties:
        serialNumber:
          type: string
        orderNumber:
          type:
            - string
            - "null"
        deliveryNumber:
          type:
            - string
            - "null"
        palletNumber:
          type:
            - string
            - "null"
        deliveredOn:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
        model:
          type: string
        ean:
          type:
            - string
            - "null"
        pmax:
          description: In watts
          type:
            - number
            - "null"
        vpm:
          description: In volts
          type:
            - number
            - "null"
        ipm:
          description: In amperes
          type:
            - number
            - "null"
        productID:
          type: integer
          minimum: 1
          maximum: 2147483647
        registered:
          type: boolean
          description: Whether a registered project has it
        projectID:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
          description: That project, if the caller may see it
      required:
        - serialNumber
        - orderNumber
        - deliveryNumber
        - palletNumber
        - deliveredOn
        - model
        - ean
        - pmax
        - vpm
        - ipm
        - productID
        - registered
        - projectID
    ImportPin:
      type: object
      properties:
        row:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
        name:
          type: string
        lat:
          type: number
        lng:
          type: number
        outcome:
          type: string
          enum:
            - CREATED
            - UPDATED
            - UNCHANGED
            - REMOVED
        hasWarning:
          type: boolean
      required:
        - row
        - name
        - lat
        - lng
        - outcome
        - hasWarning
    ImportRemark:
      type: object
      properties:
        row:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
          description: As a spreadsheet program shows it. Null for a store that the file
            lacks.
        kind:
          type: string
          enum:
            - REJECTED
            - WARNING
            - REMOVED
        code:
          type: string
          description: Stable, for programs
        reason:
          type: string
          description: In the `language` asked for
      required:
        - row
        - kind
        - code
        - reason
    Lead:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        version:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Rises with each change
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        status:
          type: string
          enum:
            - NEW
            - CONTACTED
            - WON
            - LOST
        salutation:
          type: string
        firstname:
          type: string
        lastname:
          type: string
        email:
          type: string
        phone:
          type:
            - string
            - "null"
        language:
          type: string
        message:
          type: string
        brand:
          type: string
          description: The brand's slug
        store:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
            city:
              type:
                - string
                - "null"
            country:
              type: string
          required:
            - id
            - name
            - city
            - country
        partner:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
          required:
            - id
            - name
        product:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
        assignee:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
        respondedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: The first reply or change of status
        responseSeconds:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
        remindedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        privacyAcceptedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - id
        - version
        - createdAt
        - updatedAt
        - status
        - salutation
        - firstname
        - lastname
        - email
        - phone
        - language
        - message
        - brand
        - store
        - partner
        - product
        - assignee
        - respondedAt
        - responseSeconds
        - remindedAt
        - privacyAcceptedAt
    LeadDetails:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        version:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Rises with each change
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        status:
          type: string
          enum:
            - NEW
            - CONTACTED
            - WON
            - LOST
        salutation:
          type: string
        firstname:
          type: string
        lastname:
          type: string
        email:
          type: string
        phone:
          type:
            - string
            - "null"
        language:
          type: string
        message:
          type: string
        brand:
          type: string
          description: The brand's slug
        store:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
            city:
              type:
                - string
                - "null"
            country:
              type: string
          required:
            - id
            - name
            - city
            - country
        partner:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
          required:
            - id
            - name
        product:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
        assignee:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
        respondedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: The first reply or change of status
        responseSeconds:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
        remindedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        privacyAcceptedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        messages:
          type: array
          items:
            $ref: "#/components/schemas/LeadMessage"
          description: Oldest first
      required:
        - id
        - version
        - createdAt
        - updatedAt
        - status
        - salutation
        - firstname
        - lastname
        - email
        - phone
        - language
        - message
        - brand
        - store
        - partner
        - product
        - assignee
        - respondedAt
        - responseSeconds
        - remindedAt
        - privacyAcceptedAt
        - messages
    LeadMessage:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        kind:
          type: string
          enum:
            - NOTE
            - REPLY
          description: A `REPLY` was mailed to the visitor; a `NOTE` never is
        text:
          type: string
        author:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
          description: Null once that user is removed
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - id
        - kind
        - text
        - author
        - createdAt
    LeadSummary:
      type: object
      properties:
        total:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        byStatus:
          type: object
          properties:
            NEW:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            CONTACTED:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            WON:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            LOST:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - NEW
            - CONTACTED
            - WON
            - LOST
        answered:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        answeredShare:
          description: From 0 to 1; null without leads
          type:
            - number
            - "null"
        medianResponseSeconds:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
          description: Of the answered leads
      required:
        - total
        - byStatus
        - answered
        - answeredShare
        - medianResponseSeconds
    LinkedInstaller:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
        zipcode:
          type:
            - string
            - "null"
        city:
          type:
            - string
            - "null"
        country:
          type: string
      required:
        - id
        - name
        - zipcode
        - city
        - country
    ListedProject:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        externalID:
          type:
            - string
            - "null"
        status:
          type: string
          enum:
            - CONCEPT
            - REGISTERED
            - INVALID
            - REVERSED
        statusCode:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: 0 concept, 2 registered, 3 invalid, 4 reversed
        version:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Rises with every change
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        brand:
          type: string
        name:
          type: string
        description:
          type:
            - string
            - "null"
        statusReason:
          description: Why it is invalid or reversed
          type:
            - string
            - "null"
        source:
          type: string
          enum:
            - PORTAL
            - SCANNER
            - UPLOAD
            - THIRD_PARTY
            - ADMIN
            - ADMIN_UPLOAD
            - MIGRATION
        installationPlace:
          anyOf:
            - type: string
              enum:
                - ROOFTOP
                - GROUND_MOUNT
            - type: "null"
        installationType:
          anyOf:
            - type: string
              enum:
                - RESIDENTIAL
                - COMMERCIAL
            - type: "null"
        systemSize:
          description: In kWp, as typed
          type:
            - number
            - "null"
        registeredSystemSize:
          type: number
          description: In kWp, by the catalog's wattage of the panels
        sizeCategory:
          type: string
          enum:
            - UP_TO_25_KWP
            - ABOVE_25_KWP
          description: By the larger of the two sizes
        panelCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        unverifiedPanelCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Panels with a serial that no delivery has
        installationDate:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
        invoiceDate:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
        installer:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
          required:
            - id
            - name
        distributor:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
        consumer:
          anyOf:
            - $ref: "#/components/schemas/Consumer"
            - type: "null"
        installationSite:
          anyOf:
            - type: object
              properties:
                address:
                  type: object
                  properties:
                    street:
                      type:
                        - string
                        - "null"
                    nr:
                      type:
                        - string
                        - "null"
                    complement:
                      type:
                        - string
                        - "null"
                    zipcode:
                      type:
                        - string
                        - "null"
                    city:
                      type:
                        - string
                        - "null"
                    state:
                      type:
                        - string
                        - "null"
                    country:
                      type: string
                  required:
                    - street
                    - nr
                    - complement
                    - zipcode
                    - city
                    - state
                    - country
                company:
                  type:
                    - string
                    - "null"
                person:
                  anyOf:
                    - type: object
                      properties:
                        salutation:
                          type: string
                          enum:
                            - EMPTY
                            - MR
                            - MS
                        title:
                          type: string
                        firstname:
                          type: string
                        lastname:
                          type: string
                        email:
                          type:
                            - string
                            - "null"
                        phone:
                          type:
                            - string
                            - "null"
                      required:
                        - salutation
                        - title
                        - firstname
                        - lastname
                        - email
                        - phone
                    - type: "null"
              required:
                - address
                - company
                - person
            - type: "null"
        location:
          anyOf:
            - type: object
              properties:
                lat:
                  type: number
                lng:
                  type: number
              required:
                - lat
                - lng
            - type: "null"
          description: The site's postcode or town
        restricted:
          type: boolean
          description: The caller is only its distributor, and gets no contact data, files
            or certificate
        leadID:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
        sendToConsumer:
          type: boolean
        sendToInstaller:
          type: boolean
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        registeredAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        reversedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
      required:
        - id
        - externalID
        - status
        - statusCode
        - version
        - updatedAt
        - brand
        - name
        - description
        - statusReason
        - source
        - installationPlace
        - installationType
        - systemSize
        - registeredSystemSize
        - sizeCategory
        - panelCount
        - unverifiedPanelCount
        - installationDate
        - invoiceDate
        - installer
        - distributor
        - consumer
        - installationSite
        - location
        - restricted
        - leadID
        - sendToConsumer
        - sendToInstaller
        - createdAt
        - registeredAt
        - reversedAt
    ListedStore:
      type: object
      properties:
        orgunitID:
          type: integer
          minimum: 1
          maximum: 2147483647
        displayname:
          type: string
        erpnumber:
          type:
            - string
            - "null"
        distance:
          description: In km from `lat` and `lng`; null without them
          type:
            - number
            - "null"
        address:
          type: object
          properties:
            street:
              type:
                - string
                - "null"
            nr:
              type:
                - string
                - "null"
            complement:
              type:
                - string
                - "null"
            zipcode:
              type:
                - string
                - "null"
            city:
              type:
                - string
                - "null"
            state:
              type:
                - string
                - "null"
            country:
              type: string
            lat:
              type: number
              minimum: -90
              maximum: 90
            lng:
              type: number
              minimum: -180
              maximum: 180
          required:
            - street
            - nr
            - complement
            - zipcode
            - city
            - state
            - country
            - lat
            - lng
        precision:
          $ref: "#/components/schemas/Precision"
        phone:
          type:
            - string
            - "null"
        email:
          type:
            - string
            - "null"
        homepage:
          type:
            - string
            - "null"
        description:
          type:
            - string
            - "null"
        image:
          type:
            - string
            - "null"
        erpusage:
          description: The tier's code
          type:
            - string
            - "null"
        tier:
          anyOf:
            - $ref: "#/components/schemas/Term"
            - type: "null"
        categories:
          type: array
          items:
            $ref: "#/components/schemas/Term"
        services:
          type: array
          items:
            $ref: "#/components/schemas/Term"
        openingtimes:
          type: array
          items:
            $ref: "#/components/schemas/OpeningTime"
        closedDates:
          type: array
          items:
            type: string
            pattern: ^(\d{4}-)?\d{2}-\d{2}$
            description: "`YYYY-MM-DD` once, or `MM-DD` every year"
        hoursNote:
          description: What `openingtimes` cannot express, as the store wrote it
          type:
            - string
            - "null"
        timeZone:
          type: string
        openNow:
          description: Null if the hours are unknown
          type:
            - boolean
            - "null"
        demoDeviceCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Products ready for demonstration today
        contactable:
          type: boolean
          description: Whether a contact request can be delivered
      required:
        - orgunitID
        - displayname
        - erpnumber
        - distance
        - address
        - precision
        - phone
        - email
        - homepage
        - description
        - image
        - erpusage
        - tier
        - categories
        - services
        - openingtimes
        - closedDates
        - hoursNote
        - timeZone
        - openNow
        - demoDeviceCount
        - contactable
    ListingRule:
      type: string
      enum:
        - HAS_COORDINATES
        - APPROVED
        - VISIBLE
        - NOT_HIDDEN_BY_BRAND
        - IN_STORE_LIST
        - COUNTRY_ALLOWED
        - BRAND_RELATION
        - CONTRACT
        - CERTIFICATION
        - RECENT_PROJECT
    Locator:
      type: object
      properties:
        version:
          type: string
        brand:
          type: object
          properties:
            slug:
              type: string
            name:
              type: string
            primaryColor:
              type: string
            secondaryColor:
              type: string
          required:
            - slug
            - name
            - primaryColor
            - secondaryColor
        variant:
          type: string
          enum:
            - CONSUMER
            - INSTALLER
        language:
          type: string
          description: The language of the names in this answer
        languages:
          type: array
          items:
            type: string
          description: Those to offer. A saved locator may fix one.
        countries:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              hasStates:
                type: boolean
              units:
                type: string
                enum:
                  - km
                  - mi
              postcodePattern:
                description: A regular expression, to be matched without case
                type:
                  - string
                  - "null"
            required:
              - id
              - hasStates
              - units
              - postcodePattern
        defaultCountry:
          description: Null if there are no countries yet
          type:
            - string
            - "null"
        radius:
          type: number
          description: In the country's units
        radiusOptions:
          type: array
          items:
            type: number
        unitSwitch:
          type: boolean
        sortOrder:
          type: string
          enum:
            - DISTANCE
            - BRAND_RANKING
        tiers:
          type: array
          items:
            $ref: "#/components/schemas/Term"
          description: Those that listed stores have, best first
        categories:
          type: array
          items:
            $ref: "#/components/schemas/Term"
          description: Those that listed stores have
        services:
          type: array
          items:
            $ref: "#/components/schemas/Term"
          description: Those that listed stores have
        hasHours:
          type: boolean
        hasProducts:
          type: boolean
        hasDemoDevices:
          type: boolean
        streetSearch:
          type: boolean
          description: Whether street addresses can be placed
        storeRegistration:
          type: boolean
        links:
          type: object
          properties:
            imprint:
              type:
                - string
                - "null"
            privacy:
              type:
                - string
                - "null"
            terms:
              type:
                - string
                - "null"
            portal:
              type:
                - string
                - "null"
          required:
            - imprint
            - privacy
            - terms
            - portal
        savingsCalculatorUrl:
          description: For US stores; takes `erpnumber` and `address` in its query
          type:
            - string
            - "null"
        streets:
          anyOf:
            - oneOf:
                - type: object
                  properties:
                    provider:
                      type: string
                      const: maplibre
                    host:
                      type: string
                      description: Whom the browser will contact, for consent texts
                    styleUrl:
                      type: string
                  required:
                    - provider
                    - host
                    - styleUrl
                - type: object
                  properties:
                    provider:
                      type: string
                      const: mapbox
                    host:
                      type: string
                      description: Whom the browser will contact, for consent texts
                    styleUrl:
                      type: string
                    accessToken:
                      type: string
                    scriptUrl:
                      type: string
                    styleSheetUrl:
                      type: string
                  required:
                    - provider
                    - host
                    - styleUrl
                    - accessToken
                    - scriptUrl
                    - styleSheetUrl
            - type: "null"
        captcha:
          oneOf:
            - type: object
              properties:
                provider:
                  type: string
                  const: altcha
              required:
                - provider
            - type: object
              properties:
                provider:
                  type: string
                  const: recaptcha
                host:
                  type: string
                  description: Whom the browser will contact, for consent texts
                siteKey:
                  type: string
                scriptUrl:
                  type: string
              required:
                - provider
                - host
                - siteKey
                - scriptUrl
        analytics:
          anyOf:
            - type: object
              properties:
                host:
                  type: string
                  description: Whom the browser will contact, for consent texts
                measurementID:
                  type: string
                scriptUrl:
                  type: string
              required:
                - host
                - measurementID
                - scriptUrl
            - type: "null"
      required:
        - version
        - brand
        - variant
        - language
        - languages
        - countries
        - defaultCountry
        - radius
        - radiusOptions
        - unitSwitch
        - sortOrder
        - tiers
        - categories
        - services
        - hasHours
        - hasProducts
        - hasDemoDevices
        - streetSearch
        - storeRegistration
        - links
        - savingsCalculatorUrl
        - streets
        - captcha
        - analytics
    LocatorPreview:
      type: object
      properties:
        config:
          type: string
          description: Use it in place of a saved locator's slug
        expiresAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - config
        - expiresAt
    OpeningTime:
      type: object
      properties:
        dayOfWeek:
          type: integer
          minimum: 0
          maximum: 6
          description: 0 is Sunday
        openingHour:
          type: integer
          minimum: 0
          maximum: 23
        openingMinutes:
          type: integer
          minimum: 0
          maximum: 59
        closingHour:
          type: integer
          minimum: 0
          maximum: 24
        closingMinutes:
          type: integer
          minimum: 0
          maximum: 59
      required:
        - dayOfWeek
        - openingHour
        - openingMinutes
        - closingHour
        - closingMinutes
      description: One range in the store's time zone. If it closes at or before its
        opening, it closes the next day.
    OpeningTimeInput:
      type: object
      properties:
        dayOfWeek:
          type: integer
          minimum: 0
          maximum: 6
          description: 0 is Sunday
        openingHour:
          type: integer
          minimum: 0
          maximum: 23
        openingMinutes:
          type: integer
          minimum: 0
          maximum: 59
        closingHour:
          type: integer
          minimum: 0
          maximum: 24
        closingMinutes:
          type: integer
          minimum: 0
          maximum: 59
      required:
        - dayOfWeek
        - openingHour
        - openingMinutes
        - closingHour
        - closingMinutes
      additionalProperties: false
      description: One range in the store's time zone. If it closes at or before its
        opening, it closes the next day.
    Option:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
        - id
        - name
    Orgunit:
      type: object
      properties:
        orgunitID:
          type: integer
          minimum: 1
          maximum: 2147483647
        kind:
          type: string
          enum:
            - PARTNER
            - STORE
        displayname:
          type: string
        address:
          type: object
          properties:
            street:
              type:
                - string
                - "null"
            nr:
              type:
                - string
                - "null"
            zipcode:
              type:
                - string
                - "null"
            city:
              type:
                - string
                - "null"
            country:
              type: string
            lat:
              type:
                - number
                - "null"
            lng:
              type:
                - number
                - "null"
          required:
            - street
            - nr
            - zipcode
            - city
            - country
            - lat
            - lng
        email:
          type:
            - string
            - "null"
        phone:
          type:
            - string
            - "null"
        homepage:
          type:
            - string
            - "null"
        description:
          type:
            - string
            - "null"
        erpnumber:
          type:
            - string
            - "null"
        leadCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        partner:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            displayname:
              type: string
            company:
              type:
                - string
                - "null"
            legalForm:
              type:
                - string
                - "null"
            managementBody:
              type:
                - string
                - "null"
            salestaxid:
              type:
                - string
                - "null"
            taxnumber:
              type:
                - string
                - "null"
            crnumber:
              type:
                - string
                - "null"
            crcity:
              type:
                - string
                - "null"
            tier:
              type:
                - string
                - "null"
            active:
              type: boolean
              description: Whether its relation with the brand is current
            storeCount:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            userCount:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - id
            - displayname
            - company
            - legalForm
            - managementBody
            - salestaxid
            - taxnumber
            - crnumber
            - crcity
            - tier
            - active
            - storeCount
            - userCount
      required:
        - orgunitID
        - kind
        - displayname
        - address
        - email
        - phone
        - homepage
        - description
        - erpnumber
        - leadCount
        - partner
      description: A store or a partner, in one shape for comparing them.
    PanelGroup:
      type: object
      properties:
        productID:
          type: integer
          minimum: 1
          maximum: 2147483647
        model:
          type: string
        family:
          type:
            - string
            - "null"
        watts:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
        erp_order_nr:
          type:
            - string
            - "null"
        erp_shipping_nr:
          type:
            - string
            - "null"
        palletnumber:
          type:
            - string
            - "null"
        quantity:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        withoutSerial:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        unverified:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        taken:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
      required:
        - productID
        - model
        - family
        - watts
        - erp_order_nr
        - erp_shipping_nr
        - palletnumber
        - quantity
        - withoutSerial
        - unverified
        - taken
    PanelRequestInput:
      type: object
      properties:
        serialnumber:
          type: string
          minLength: 1
          maxLength: 100
        palletnumber:
          type: string
          minLength: 1
          maxLength: 100
        erp_shipping_nr:
          description: The delivery number
          type: string
          minLength: 1
          maxLength: 100
        erp_order_nr:
          description: The order number
          type: string
          minLength: 1
          maxLength: 100
        ean:
          type: string
          minLength: 1
          maxLength: 20
        model:
          description: A product's name or article number
          type: string
          minLength: 1
          maxLength: 200
        productID:
          type: integer
          minimum: 1
          maximum: 2147483647
        quantity:
          description: For panels without serials
          type: integer
          minimum: 1
          maximum: 10000
        rowNr:
          description: The caller's own mark, given back with the result
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
      additionalProperties: false
      description: One panel by `serialnumber`, with its model if no delivery has it;
        or all that were delivered under a number; or a `quantity` of one model
    PanelResult:
      type: object
      properties:
        rowNr:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: As given; else the position in `add`, from 1
        outcome:
          type: string
          enum:
            - ADDED
            - REPEATED
            - NEEDS_MODEL
            - UNKNOWN_MODEL
            - NOT_DELIVERED
            - SHORTENED_NUMBER
          description: "`REPEATED`: the project has them already"
        serialnumber:
          description: As stored, for a single panel
          type:
            - string
            - "null"
        model:
          type:
            - string
            - "null"
        added:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        unverified:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: "Of those added: no delivery has them"
        taken:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: "Of those added: registered in another project"
        removedPrefix:
          type:
            - string
            - "null"
      required:
        - rowNr
        - outcome
        - serialnumber
        - model
        - added
        - unverified
        - taken
        - removedPrefix
    Partner:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        orgunitID:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The same as `id`
        displayname:
          type: string
        company:
          type:
            - string
            - "null"
        address:
          type: object
          properties:
            street:
              type:
                - string
                - "null"
            nr:
              type:
                - string
                - "null"
            complement:
              type:
                - string
                - "null"
            zipcode:
              type:
                - string
                - "null"
            city:
              type:
                - string
                - "null"
            state:
              type:
                - string
                - "null"
            country:
              type: string
            lat:
              type:
                - number
                - "null"
            lng:
              type:
                - number
                - "null"
          required:
            - street
            - nr
            - complement
            - zipcode
            - city
            - state
            - country
            - lat
            - lng
        phone:
          type:
            - string
            - "null"
        fax:
          type:
            - string
            - "null"
        email:
          type:
            - string
            - "null"
        homepage:
          type:
            - string
            - "null"
        logo:
          type:
            - string
            - "null"
        legalForm:
          type:
            - string
            - "null"
        managementBody:
          type:
            - string
            - "null"
        salestaxid:
          type:
            - string
            - "null"
        taxnumber:
          type:
            - string
            - "null"
        crnumber:
          type:
            - string
            - "null"
        crcity:
          type:
            - string
            - "null"
        gln:
          type:
            - string
            - "null"
        contact:
          anyOf:
            - type: object
              properties:
                salutation:
                  type: string
                  enum:
                    - EMPTY
                    - MR
                    - MS
                title:
                  type:
                    - string
                    - "null"
                firstname:
                  type: string
                lastname:
                  type: string
                email:
                  type:
                    - string
                    - "null"
                phone:
                  type:
                    - string
                    - "null"
              required:
                - firstname
                - lastname
            - type: "null"
        approval:
          type: string
          enum:
            - PENDING
            - APPROVED
            - REJECTED
        firstStore:
          anyOf:
            - type: object
              properties:
                orgunitID:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                erpnumber:
                  type:
                    - string
                    - "null"
                street:
                  type:
                    - string
                    - "null"
                nr:
                  type:
                    - string
                    - "null"
                zipcode:
                  type:
                    - string
                    - "null"
                city:
                  type:
                    - string
                    - "null"
              required:
                - orgunitID
                - erpnumber
                - street
                - nr
                - zipcode
                - city
            - type: "null"
          description: Stands in for an address or ERP number that the company lacks, in
            searches and sort orders
        storeCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        userCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        lastLogin:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: The latest sign-in of any of its users
        termsAcceptedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: When the company last confirmed its master data
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        relations:
          type: array
          items:
            $ref: "#/components/schemas/PartnerRelation"
          description: One for each of the caller's brands that it is related to
      required:
        - id
        - orgunitID
        - displayname
        - company
        - address
        - phone
        - fax
        - email
        - homepage
        - logo
        - legalForm
        - managementBody
        - salestaxid
        - taxnumber
        - crnumber
        - crcity
        - gln
        - contact
        - approval
        - firstStore
        - storeCount
        - userCount
        - lastLogin
        - termsAcceptedAt
        - createdAt
        - updatedAt
        - relations
    PartnerImportReport:
      type: object
      properties:
        created:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        updated:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        unchanged:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        rejected:
          type: array
          items:
            type: object
            properties:
              row:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
                description: As a spreadsheet program shows it
              code:
                type: string
              column:
                type:
                  - string
                  - "null"
              value:
                description: The cell; for `duplicate`, the number of the earlier row
                type:
                  - string
                  - "null"
              reason:
                type: string
            required:
              - row
              - code
              - column
              - value
              - reason
        warnings:
          type: array
          items:
            type: object
            properties:
              row:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
                description: As a spreadsheet program shows it
              code:
                type: string
              column:
                type:
                  - string
                  - "null"
              value:
                description: The cell; for `duplicate`, the number of the earlier row
                type:
                  - string
                  - "null"
              reason:
                type: string
            required:
              - row
              - code
              - column
              - value
              - reason
        changes:
          type: array
          items:
            type: object
            properties:
              row:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              partnerID:
                anyOf:
                  - type: integer
                    minimum: 1
                    maximum: 2147483647
                  - type: "null"
                description: Null for a partner that the file creates
              displayname:
                type: string
              erpusage:
                type:
                  - string
                  - "null"
              certifiedUntil:
                anyOf:
                  - type: string
                    format: date
                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                  - type: "null"
              fields:
                type: array
                items:
                  type: string
                  enum:
                    - orgunitID
                    - erpnumber
                    - displayname
                    - company
                    - salestaxid
                    - street
                    - nr
                    - zipcode
                    - city
                    - state
                    - country
                    - phone
                    - email
                    - homepage
                    - erpusage
                    - endOfContract
                    - certifiedOn
                    - certifiedUntil
                    - active
            required:
              - row
              - partnerID
              - displayname
              - erpusage
              - certifiedUntil
              - fields
          description: The first 100 rows that change something, with what the partner
            then has
        headers:
          type: array
          items:
            type: string
          description: Every column, by a name that `map` takes
        columns:
          type: array
          items:
            type: object
            properties:
              field:
                type: string
                enum:
                  - orgunitID
                  - erpnumber
                  - displayname
                  - company
                  - salestaxid
                  - street
                  - nr
                  - zipcode
                  - city
                  - state
                  - country
                  - phone
                  - email
                  - homepage
                  - erpusage
                  - endOfContract
                  - certifiedOn
                  - certifiedUntil
                  - active
              column:
                type:
                  - string
                  - "null"
            required:
              - field
              - column
        unusedColumns:
          type: array
          items:
            type: string
        skippedSheets:
          type: array
          items:
            type: string
      required:
        - created
        - updated
        - unchanged
        - rejected
        - warnings
        - changes
        - headers
        - columns
        - unusedColumns
        - skippedSheets
    PartnerOfBrand:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        orgunitID:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The same as `id`
        displayname:
          type: string
        company:
          type:
            - string
            - "null"
        address:
          type: object
          properties:
            street:
              type:
                - string
                - "null"
            nr:
              type:
                - string
                - "null"
            complement:
              type:
                - string
                - "null"
            zipcode:
              type:
                - string
                - "null"
            city:
              type:
                - string
                - "null"
            state:
              type:
                - string
                - "null"
            country:
              type: string
            lat:
              type:
                - number
                - "null"
            lng:
              type:
                - number
                - "null"
          required:
            - street
            - nr
            - complement
            - zipcode
            - city
            - state
            - country
            - lat
            - lng
        phone:
          type:
            - string
            - "null"
        fax:
          type:
            - string
            - "null"
        email:
          type:
            - string
            - "null"
        homepage:
          type:
            - string
            - "null"
        logo:
          type:
            - string
            - "null"
        legalForm:
          type:
            - string
            - "null"
        managementBody:
          type:
            - string
            - "null"
        salestaxid:
          type:
            - string
            - "null"
        taxnumber:
          type:
            - string
            - "null"
        crnumber:
          type:
            - string
            - "null"
        crcity:
          type:
            - string
            - "null"
        gln:
          type:
            - string
            - "null"
        contact:
          anyOf:
            - type: object
              properties:
                salutation:
                  type: string
                  enum:
                    - EMPTY
                    - MR
                    - MS
                title:
                  type:
                    - string
                    - "null"
                firstname:
                  type: string
                lastname:
                  type: string
                email:
                  type:
                    - string
                    - "null"
                phone:
                  type:
                    - string
                    - "null"
              required:
                - firstname
                - lastname
            - type: "null"
        approval:
          type: string
          enum:
            - PENDING
            - APPROVED
            - REJECTED
        firstStore:
          anyOf:
            - type: object
              properties:
                orgunitID:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                erpnumber:
                  type:
                    - string
                    - "null"
                street:
                  type:
                    - string
                    - "null"
                nr:
                  type:
                    - string
                    - "null"
                zipcode:
                  type:
                    - string
                    - "null"
                city:
                  type:
                    - string
                    - "null"
              required:
                - orgunitID
                - erpnumber
                - street
                - nr
                - zipcode
                - city
            - type: "null"
          description: Stands in for an address or ERP number that the company lacks, in
            searches and sort orders
        storeCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        userCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        lastLogin:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: The latest sign-in of any of its users
        termsAcceptedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: When the company last confirmed its master data
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        relation:
          $ref: "#/components/schemas/PartnerRelation"
        distance:
          description: In km from `near`
          type:
            - number
            - "null"
      required:
        - id
        - orgunitID
        - displayname
        - company
        - address
        - phone
        - fax
        - email
        - homepage
        - logo
        - legalForm
        - managementBody
        - salestaxid
        - taxnumber
        - crnumber
        - crcity
        - gln
        - contact
        - approval
        - firstStore
        - storeCount
        - userCount
        - lastLogin
        - termsAcceptedAt
        - createdAt
        - updatedAt
        - relation
        - distance
    PartnerPin:
      type: object
      properties:
        lat:
          type: number
        lng:
          type: number
        count:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        partnerID:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
          description: Null for a pin that stands for several partners
      required:
        - lat
        - lng
        - count
        - partnerID
    PartnerRelation:
      type: object
      properties:
        brand:
          type: string
          description: The brand's slug
        active:
          type: boolean
          description: While false, the stores are not listed and the users cannot work
            for the brand
        erpnumber:
          type:
            - string
            - "null"
        erpusage:
          description: The tier's code
          type:
            - string
            - "null"
        endOfContract:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
        certifiedOn:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
        certifiedUntil:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
          description: The last day of the certification
        certificationStatus:
          type: string
          enum:
            - NONE
            - VALID
            - EXPIRING
            - EXPIRED
          description: "`EXPIRING` from the first reminder on"
        recertificationRequestedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        accountManager:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
                email:
                  type: string
              required:
                - id
                - name
                - email
            - type: "null"
        channels:
          type: array
          items:
            type: object
            properties:
              id:
                type: integer
                minimum: 1
                maximum: 2147483647
              name:
                type: string
            required:
              - id
              - name
          description: Only staff see them
      required:
        - brand
        - active
        - erpnumber
        - erpusage
        - endOfContract
        - certifiedOn
        - certifiedUntil
        - certificationStatus
        - recertificationRequestedAt
        - accountManager
        - channels
      description: What a partner is to one brand.
    Permission:
      type: string
      enum:
        - profile
        - users.read
        - users.write
        - users.delete
        - partners.read
        - partners.write
        - partners.manage
        - stores.read
        - stores.write
        - stores.manage
        - locators.write
        - leads.read
        - leads.write
        - products.read
        - products.write
        - demoDevices.read
        - demoDevices.write
        - campaigns.read
        - campaigns.write
        - changeLog.read
        - brands.write
        - installation.manage
        - projects.read
        - projects.write
        - projects.manage
        - deliveries.lookUp
        - deliveries.write
        - sales.read
        - sales.write
        - consumers.write
        - reviews.write
        - coins.read
        - coins.redeem
        - coins.manage
        - vouchers.use
        - budgets.read
        - budgets.request
        - budgets.manage
        - bankAccounts.write
        - audits.write
        - reports.read
        - content.write
        - apiKeys.write
    Pin:
      type: object
      properties:
        lat:
          type: number
          minimum: -90
          maximum: 90
        lng:
          type: number
          minimum: -180
          maximum: 180
        count:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        bounds:
          $ref: "#/components/schemas/Bounds"
        stores:
          type: array
          items:
            type: object
            properties:
              orgunitID:
                type: integer
                minimum: 1
                maximum: 2147483647
              displayname:
                type: string
              erpusage:
                type:
                  - string
                  - "null"
            required:
              - orgunitID
              - displayname
              - erpusage
          description: Named for a single store, and for stores that no zoom would part;
            otherwise empty
      required:
        - lat
        - lng
        - count
        - bounds
        - stores
    Pins:
      type: object
      properties:
        list:
          type: array
          items:
            $ref: "#/components/schemas/Pin"
        total:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        bounds:
          anyOf:
            - $ref: "#/components/schemas/Bounds"
            - type: "null"
          description: The smallest box around every match, whatever the viewport
      required:
        - list
        - total
        - bounds
    Place:
      type: object
      properties:
        label:
          type: string
        latitude:
          type: number
          minimum: -90
          maximum: 90
        longitude:
          type: number
          minimum: -180
          maximum: 180
        precision:
          $ref: "#/components/schemas/Precision"
        country:
          type: string
        state:
          description: The state code, as in `/v1/utils/states`
          type:
            - string
            - "null"
        city:
          type:
            - string
            - "null"
        zipcode:
          type:
            - string
            - "null"
      required:
        - label
        - latitude
        - longitude
        - precision
        - country
        - state
        - city
        - zipcode
    PostcodeReport:
      type: object
      properties:
        countries:
          type: array
          items:
            type: object
            properties:
              country:
                type: string
              postcodes:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              rows:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
            required:
              - country
              - postcodes
              - rows
        skipped:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        faults:
          type: array
          items:
            type: string
          description: Why the first few rows were skipped
      required:
        - countries
        - skipped
        - faults
    PostcodeTable:
      type: object
      properties:
        country:
          type: string
        postcodes:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
          description: Null for a built-in table
        loadedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: Null for a built-in table
      required:
        - country
        - postcodes
        - loadedAt
    Precision:
      type: string
      enum:
        - exact
        - address
        - street
        - postcode
        - city
        - approximate
      description: "`exact` coordinates were given by a person. `approximate` ones
        come from similar postcodes."
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        code:
          type: string
          description: Stable, for programs
        detail:
          type: string
        errors:
          type: array
          items:
            type: object
            properties:
              pointer:
                type: string
              code:
                type: string
              detail:
                type: string
            required:
              - pointer
              - code
              - detail
      required:
        - type
        - title
        - status
        - code
        - detail
    Product:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
        ean:
          type:
            - string
            - "null"
        articleNumber:
          type:
            - string
            - "null"
        image:
          description: A URL, which may be relative to this server
          type:
            - string
            - "null"
        classOfGoodsID:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
      required:
        - id
        - name
        - ean
        - articleNumber
        - image
        - classOfGoodsID
    ProductFamily:
      type: object
      properties:
        name:
          type: string
        productCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
      required:
        - name
        - productCount
    ProductImportRemark:
      type: object
      properties:
        row:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: As a spreadsheet program shows it
        code:
          type: string
          enum:
            - name_missing
            - name_ambiguous
            - too_long
            - digits_lost
            - invalid_ean
            - ean_in_use
            - zero_restored
            - invalid_watts
            - watts_ambiguous
            - class_too_deep
            - class_ambiguous
            - too_many_classes
            - invalid_image
            - duplicate
            - extra_cells
        column:
          type: string
        value:
          type: string
        otherRow:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
        reason:
          type: string
      required:
        - row
        - code
        - column
        - value
        - otherRow
        - reason
    ProductImportReport:
      type: object
      properties:
        created:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        updated:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        unchanged:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        rejected:
          type: array
          items:
            $ref: "#/components/schemas/ProductImportRemark"
          description: A row may have several
        warnings:
          type: array
          items:
            $ref: "#/components/schemas/ProductImportRemark"
        newClasses:
          type: array
          items:
            type: string
        columns:
          type: array
          items:
            type: object
            properties:
              field:
                type: string
                enum:
                  - name
                  - articleNumber
                  - ean
                  - family
                  - watts
                  - classPath
                  - image
              header:
                type: string
            required:
              - field
              - header
        unusedColumns:
          type: array
          items:
            type: string
        skippedSheets:
          type: array
          items:
            type: string
        preview:
          type: array
          items:
            type: object
            properties:
              row:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              action:
                type: string
                enum:
                  - CREATED
                  - UPDATED
              name:
                type: string
              articleNumber:
                type: string
              ean:
                type: string
              family:
                type: string
              watts:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              classPath:
                type: string
              image:
                type: string
            required:
              - row
              - action
              - name
          description: The first 100 rows that change something, as they were read
      required:
        - created
        - updated
        - unchanged
        - rejected
        - warnings
        - newClasses
        - columns
        - unusedColumns
        - skippedSheets
        - preview
    Profile:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        email:
          type: string
        emailVerified:
          type: boolean
        firstname:
          type: string
        lastname:
          type: string
        phone:
          type:
            - string
            - "null"
        phoneVerified:
          type: boolean
        picture:
          type:
            - string
            - "null"
        preferredLanguage:
          type: string
        signInCode:
          type: string
          enum:
            - OFF
            - EMAIL
            - SMS
          description: How a verification code is sent at sign-in
        roles:
          type: array
          items:
            type: string
        termsAcceptedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        lastLogin:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
      required:
        - id
        - email
        - emailVerified
        - firstname
        - lastname
        - phone
        - phoneVerified
        - picture
        - preferredLanguage
        - signInCode
        - roles
        - termsAcceptedAt
        - lastLogin
    Project:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        externalID:
          type:
            - string
            - "null"
        status:
          type: string
          enum:
            - CONCEPT
            - REGISTERED
            - INVALID
            - REVERSED
        statusCode:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: 0 concept, 2 registered, 3 invalid, 4 reversed
        version:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Rises with every change
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        brand:
          type: string
        name:
          type: string
        description:
          type:
            - string
            - "null"
        statusReason:
          description: Why it is invalid or reversed
          type:
            - string
            - "null"
        source:
          type: string
          enum:
            - PORTAL
            - SCANNER
            - UPLOAD
            - THIRD_PARTY
            - ADMIN
            - ADMIN_UPLOAD
            - MIGRATION
        installationPlace:
          anyOf:
            - type: string
              enum:
                - ROOFTOP
                - GROUND_MOUNT
            - type: "null"
        installationType:
          anyOf:
            - type: string
              enum:
                - RESIDENTIAL
                - COMMERCIAL
            - type: "null"
        systemSize:
          description: In kWp, as typed
          type:
            - number
            - "null"
        registeredSystemSize:
          type: number
          description: In kWp, by the catalog's wattage of the panels
        sizeCategory:
          type: string
          enum:
            - UP_TO_25_KWP
            - ABOVE_25_KWP
          description: By the larger of the two sizes
        panelCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        unverifiedPanelCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Panels with a serial that no delivery has
        installationDate:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
        invoiceDate:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
        installer:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
          required:
            - id
            - name
        distributor:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
        consumer:
          anyOf:
            - $ref: "#/components/schemas/Consumer"
            - type: "null"
        installationSite:
          anyOf:
            - type: object
              properties:
                address:
                  type: object
                  properties:
                    street:
                      type:
                        - string
                        - "null"
                    nr:
                      type:
                        - string
                        - "null"
                    complement:
                      type:
                        - string
                        - "null"
                    zipcode:
                      type:
                        - string
                        - "null"
                    city:
                      type:
                        - string
                        - "null"
                    state:
                      type:
                        - string
                        - "null"
                    country:
                      type: string
                  required:
                    - street
                    - nr
                    - complement
                    - zipcode
                    - city
                    - state
                    - country
                company:
                  type:
                    - string
                    - "null"
                person:
                  anyOf:
                    - type: object
                      properties:
                        salutation:
                          type: string
                          enum:
                            - EMPTY
                            - MR
                            - MS
                        title:
                          type: string
                        firstname:
                          type: string
                        lastname:
                          type: string
                        email:
                          type:
                            - string
                            - "null"
                        phone:
                          type:
                            - string
                            - "null"
                      required:
                        - salutation
                        - title
                        - firstname
                        - lastname
                        - email
                        - phone
                    - type: "null"
              required:
                - address
                - company
                - person
            - type: "null"
        location:
          anyOf:
            - type: object
              properties:
                lat:
                  type: number
                lng:
                  type: number
              required:
                - lat
                - lng
            - type: "null"
          description: The site's postcode or town
        restricted:
          type: boolean
          description: The caller is only its distributor, and gets no contact data, files
            or certificate
        leadID:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
        sendToConsumer:
          type: boolean
        sendToInstaller:
          type: boolean
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        registeredAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        reversedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        panelGroups:
          type: array
          items:
            $ref: "#/components/schemas/PanelGroup"
          description: The panels by model, order, delivery and pallet
        files:
          type: array
          items:
            $ref: "#/components/schemas/Attachment"
        missing:
          type: array
          items:
            type: string
            enum:
              - SYSTEM_SIZE
              - PANELS
              - SERIALS
              - DISTRIBUTOR
              - CONSUMER
              - SITE
              - INSTALLATION_DATE
          description: What a draft needs before it can be registered
        warnings:
          type: array
          items:
            $ref: "#/components/schemas/ProjectWarning"
      required:
        - id
        - externalID
        - status
        - statusCode
        - version
        - updatedAt
        - brand
        - name
        - description
        - statusReason
        - source
        - installationPlace
        - installationType
        - systemSize
        - registeredSystemSize
        - sizeCategory
        - panelCount
        - unverifiedPanelCount
        - installationDate
        - invoiceDate
        - installer
        - distributor
        - consumer
        - installationSite
        - location
        - restricted
        - leadID
        - sendToConsumer
        - sendToInstaller
        - createdAt
        - registeredAt
        - reversedAt
        - panelGroups
        - files
        - missing
        - warnings
    ProjectHistoryEntry:
      type: object
      properties:
        action:
          type: string
          enum:
            - CREATED
            - UPDATED
            - DELETED
            - APPROVED
            - REJECTED
            - MERGED
            - INVITED
            - HIDDEN
            - RESTORED
            - IMPORTED
            - REGISTERED
            - INVALIDATED
            - REVALIDATED
            - REVERSED
            - SENT
            - REVOKED
        fields:
          type: array
          items:
            type: string
        author:
          description: A person's or an API key's name; null for a job
          type:
            - string
            - "null"
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - action
        - fields
        - author
        - createdAt
    ProjectPanel:
      type: object
      properties:
        serialnumber:
          description: Null for panels that were entered by model and count
          type:
            - string
            - "null"
        quantity:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        productID:
          type: integer
          minimum: 1
          maximum: 2147483647
        model:
          type: string
        ean:
          type:
            - string
            - "null"
        watts:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
        verified:
          type: boolean
          description: A delivery has the serial
        taken:
          type: boolean
          description: Registered in another project
        erp_order_nr:
          type:
            - string
            - "null"
        erp_shipping_nr:
          type:
            - string
            - "null"
        palletnumber:
          type:
            - string
            - "null"
        pmax:
          type:
            - number
            - "null"
        vpm:
          type:
            - number
            - "null"
        ipm:
          type:
            - number
            - "null"
      required:
        - serialnumber
        - quantity
        - productID
        - model
        - ean
        - watts
        - verified
        - taken
        - erp_order_nr
        - erp_shipping_nr
        - palletnumber
        - pmax
        - vpm
        - ipm
    ProjectSummary:
      type: object
      properties:
        statuses:
          type: array
          items:
            type: object
            properties:
              status:
                type: string
                enum:
                  - CONCEPT
                  - REGISTERED
                  - INVALID
                  - REVERSED
              projects:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              kwp:
                type: number
                description: By the catalog's wattage
            required:
              - status
              - projects
              - kwp
        years:
          type: array
          items:
            type: object
            properties:
              year:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              projects:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              kwp:
                type: number
                description: By the catalog's wattage
            required:
              - year
              - projects
              - kwp
          description: Valid projects, by the year of registration in UTC
      required:
        - statuses
        - years
    ProjectWarning:
      type: object
      properties:
        code:
          type: string
          enum:
            - SERIALS_TAKEN
            - UNVERIFIED_PANELS
            - SIZE_MISMATCH
            - LIKELY_DUPLICATE
            - PREFIX_REMOVED
        detail:
          type: string
      required:
        - code
        - detail
    Rating:
      type: object
      properties:
        value:
          type: number
          minimum: 0
          maximum: 5
          description: The mean, to one decimal; 0 without ratings
        count:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
      required:
        - value
        - count
    Role:
      type: object
      properties:
        code:
          type: string
        reach:
          type: string
          enum:
            - SELF
            - COMPANY
            - ASSIGNED
            - BRANDS
            - ALL
        permissions:
          type: array
          items:
            $ref: "#/components/schemas/Permission"
        grantable:
          type: boolean
          description: Whether the caller may give it to a user
      required:
        - code
        - reach
        - permissions
        - grantable
    SavedImport:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        brand:
          type: string
        name:
          type: string
          minLength: 1
          maxLength: 100
        url:
          type: string
          minLength: 1
          maxLength: 2000
          description: An `http` or `https` address, or a Google Sheet's link
        mapping:
          type: object
          propertyNames:
            $ref: "#/components/schemas/StoreField"
          additionalProperties:
            type: string
            maxLength: 1000
            pattern: ^[^\0\p{Cs}]*$
          description: Each field's column, by header or letter. An empty text leaves a
            field out; others are found by header.
        country:
          type:
            - string
            - "null"
        sync:
          type: boolean
          description: Hide the imported stores of the file's countries that it no longer
            has
        frequency:
          type: string
          enum:
            - DAILY
            - WEEKLY
        dayOfWeek:
          type: integer
          minimum: 0
          maximum: 6
          description: For `WEEKLY`. Sunday is 0.
        hour:
          type: integer
          minimum: 0
          maximum: 23
        timeZone:
          type: string
          maxLength: 100
        recipients:
          type: array
          items:
            type: string
        language:
          type: string
          pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          description: The report's language
          examples:
            - en
        enabled:
          type: boolean
          description: Whether it runs by its schedule
        nextRunAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        lastRun:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                status:
                  type: string
                  enum:
                    - QUEUED
                    - RUNNING
                    - DONE
                    - FAILED
                createdAt:
                  type: string
                  format: date-time
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
              required:
                - id
                - status
                - createdAt
            - type: "null"
      required:
        - id
        - brand
        - name
        - url
        - mapping
        - country
        - sync
        - frequency
        - dayOfWeek
        - hour
        - timeZone
        - recipients
        - language
        - enabled
        - nextRunAt
        - lastRun
    SavedLocator:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
        slug:
          type: string
        brand:
          type: string
        partnerID:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
        partnerName:
          type:
            - string
            - "null"
        countries:
          maxItems: 250
          type: array
          items:
            type: string
            examples:
              - DE
          description: Only stores in these countries; empty for all
        categories:
          maxItems: 100
          type: array
          items:
            type: string
            maxLength: 100
          description: Only stores in any of these categories, or in one below them
        services:
          maxItems: 100
          type: array
          items:
            type: string
            maxLength: 100
          description: Only stores with all of these services
        tiers:
          maxItems: 100
          type: array
          items:
            type: string
            maxLength: 100
          description: Only stores with any of these tiers
        productIDs:
          maxItems: 100
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 2147483647
          description: Only stores that sell any of these products
        demoReady:
          type: boolean
          description: Only stores with such a product, or any, ready for demonstration
        variant:
          anyOf:
            - type: string
              enum:
                - CONSUMER
                - INSTALLER
            - type: "null"
          description: Null follows the brand's settings
        radius:
          anyOf:
            - type: number
              exclusiveMinimum: 0
              maximum: 600
            - type: "null"
          description: The first radius, in `units`. Null follows the brand's settings
        units:
          anyOf:
            - type: string
              enum:
                - km
                - mi
            - type: "null"
          description: Null goes by country
        primaryColor:
          anyOf:
            - type: string
              pattern: ^#([0-9a-f]{3}){1,2}$
            - type: "null"
          description: Null follows the brand's settings
        secondaryColor:
          anyOf:
            - type: string
              pattern: ^#([0-9a-f]{3}){1,2}$
            - type: "null"
          description: Null follows the brand's settings
        language:
          anyOf:
            - type: string
              enum:
                - en
                - de
                - nl
                - fr
                - it
                - es
                - pl
                - ja
            - type: "null"
          description: Null follows the host page's and the visitor's language
        products:
          type: array
          items:
            type: object
            properties:
              id:
                type: integer
                minimum: 1
                maximum: 2147483647
              name:
                type: string
            required:
              - id
              - name
          description: Those of `productIDs` that still exist
        url:
          type: string
          description: Its hosted page
        embedCode:
          type: string
          description: HTML that shows it on any site
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - id
        - name
        - slug
        - brand
        - partnerID
        - partnerName
        - countries
        - categories
        - services
        - tiers
        - productIDs
        - demoReady
        - variant
        - radius
        - units
        - primaryColor
        - secondaryColor
        - language
        - products
        - url
        - embedCode
        - updatedAt
    SearchResult:
      type: object
      properties:
        list:
          type: array
          items:
            $ref: "#/components/schemas/ListedStore"
        total:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        nearest:
          anyOf:
            - $ref: "#/components/schemas/ListedStore"
            - type: "null"
          description: "If nothing is within the radius: the nearest match beyond it"
      required:
        - list
        - total
        - nearest
    Session:
      type: object
      properties:
        user:
          $ref: "#/components/schemas/Profile"
        permissions:
          type: array
          items:
            $ref: "#/components/schemas/Permission"
        isStaff:
          type: boolean
        partner:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
        brands:
          type: array
          items:
            type: object
            properties:
              id:
                type: integer
                minimum: 1
                maximum: 2147483647
              slug:
                type: string
              name:
                type: string
              primaryColor:
                type: string
              secondaryColor:
                type: string
              links:
                type: object
                properties:
                  imprint:
                    type:
                      - string
                      - "null"
                  privacy:
                    type:
                      - string
                      - "null"
                  terms:
                    type:
                      - string
                      - "null"
                required:
                  - imprint
                  - privacy
                  - terms
              hasPanels:
                type: boolean
                description: Its catalog has a product with a wattage, so solar projects apply
            required:
              - id
              - slug
              - name
              - primaryColor
              - secondaryColor
              - links
              - hasPanels
          description: The default brand first
        termsToAccept:
          type: boolean
        smsAvailable:
          type: boolean
        mailConfigured:
          type: boolean
      required:
        - user
        - permissions
        - isStaff
        - partner
        - brands
        - termsToAccept
        - smsAvailable
        - mailConfigured
    Setting:
      type: object
      properties:
        key:
          type: string
        description:
          type: string
        scope:
          type: string
          enum:
            - BRAND
            - INSTALLATION
        value: {}
        default: {}
        isDefault:
          type: boolean
        schema:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: The JSON Schema of its values. Beyond the standard formats, it uses
            `color` and `country`.
      required:
        - key
        - description
        - scope
        - value
        - default
        - isDefault
        - schema
    SetUpStep:
      type: object
      properties:
        step:
          type: string
          enum:
            - BRAND
            - PUBLIC_URL
            - MAIL
            - LEGAL_LINKS
            - STORES
            - EMBED_CODE
        done:
          type: boolean
      required:
        - step
        - done
    ShowroomDevice:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
        image:
          type:
            - string
            - "null"
        quantity:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        productID:
          type: integer
          minimum: 1
          maximum: 2147483647
        articleNumber:
          type:
            - string
            - "null"
        classPath:
          description: In `language`
          type:
            - string
            - "null"
        brand:
          type: string
          description: The brand's slug
        store:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
            city:
              type:
                - string
                - "null"
          required:
            - id
            - name
            - city
        readyNow:
          type: boolean
          description: Set ready for a campaign that runs on the store's date
        campaigns:
          type: array
          items:
            type: object
            properties:
              id:
                type: integer
                minimum: 1
                maximum: 2147483647
              name:
                type: string
              status:
                type: string
                enum:
                  - PLANNED
                  - RUNNING
                  - ENDED
              ready:
                type: boolean
            required:
              - id
              - name
              - status
              - ready
          description: The running and planned campaigns that have its product
      required:
        - id
        - name
        - image
        - quantity
        - productID
        - articleNumber
        - classPath
        - brand
        - store
        - readyNow
        - campaigns
    State:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
        - id
        - name
    Store:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        orgunitID:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The same as `id`
        displayname:
          type: string
        brand:
          type: string
          description: The slug of the brand whose ERP number, tier, goods and listing
            these are
        erpnumber:
          type:
            - string
            - "null"
        partner:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
          required:
            - id
            - name
        address:
          type: object
          properties:
            street:
              type:
                - string
                - "null"
            nr:
              type:
                - string
                - "null"
            complement:
              type:
                - string
                - "null"
            zipcode:
              type:
                - string
                - "null"
            city:
              type:
                - string
                - "null"
            state:
              type:
                - string
                - "null"
            country:
              type: string
            lat:
              anyOf:
                - type: number
                  minimum: -90
                  maximum: 90
                - type: "null"
            lng:
              anyOf:
                - type: number
                  minimum: -180
                  maximum: 180
                - type: "null"
          required:
            - street
            - nr
            - complement
            - zipcode
            - city
            - state
            - country
            - lat
            - lng
        precision:
          anyOf:
            - $ref: "#/components/schemas/Precision"
            - type: "null"
        timeZone:
          type: string
        distance:
          description: In km from a list's `near`
          type:
            - number
            - "null"
        phone:
          type:
            - string
            - "null"
        email:
          type:
            - string
            - "null"
        homepage:
          type:
            - string
            - "null"
        description:
          type:
            - string
            - "null"
        image:
          type:
            - string
            - "null"
        categories:
          type: array
          items:
            type: string
        services:
          type: array
          items:
            type: string
        openingtimes:
          type: array
          items:
            $ref: "#/components/schemas/OpeningTime"
        closedDates:
          type: array
          items:
            type: string
            pattern: ^(\d{4}-)?\d{2}-\d{2}$
            description: "`YYYY-MM-DD` once, or `MM-DD` every year"
        hoursNote:
          type:
            - string
            - "null"
        visible:
          type: boolean
          description: The partner's Show/Hide, for all of its brands
        hidden:
          type: boolean
          description: Whether the brand's staff hid it, or its store list dropped it
        listed:
          type: boolean
        failedRules:
          type: array
          items:
            $ref: "#/components/schemas/ListingRule"
          description: Why it is not listed
        approval:
          type: string
          enum:
            - PENDING
            - APPROVED
            - REJECTED
        source:
          type: string
          enum:
            - IMPORT
            - SELF_REGISTRATION
            - PORTAL
            - DEMO
        shared:
          type: boolean
          description: Whether a brand outside the caller's has it too
        erpusage:
          description: The code of the partner's tier
          type:
            - string
            - "null"
        endOfContract:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
        lastLogin:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: Of any of the partner's users
        leadCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: For all of the caller's brands
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - id
        - orgunitID
        - displayname
        - brand
        - erpnumber
        - partner
        - address
        - precision
        - timeZone
        - distance
        - phone
        - email
        - homepage
        - description
        - image
        - categories
        - services
        - openingtimes
        - closedDates
        - hoursNote
        - visible
        - hidden
        - listed
        - failedRules
        - approval
        - source
        - shared
        - erpusage
        - endOfContract
        - lastLogin
        - leadCount
        - createdAt
        - updatedAt
    StoreCount:
      type: object
      properties:
        country:
          type: string
        total:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        listed:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        byPostcode:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Pins in the middle of their postcode
        byTown:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Pins in the middle of their town, or near similar postcodes
        withoutPin:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
      required:
        - country
        - total
        - listed
        - byPostcode
        - byTown
        - withoutPin
    StoreDetails:
      type: object
      properties:
        orgunitID:
          type: integer
          minimum: 1
          maximum: 2147483647
        displayname:
          type: string
        erpnumber:
          type:
            - string
            - "null"
        distance:
          description: In km from `lat` and `lng`; null without them
          type:
            - number
            - "null"
        address:
          type: object
          properties:
            street:
              type:
                - string
                - "null"
            nr:
              type:
                - string
                - "null"
            complement:
              type:
                - string
                - "null"
            zipcode:
              type:
                - string
                - "null"
            city:
              type:
                - string
                - "null"
            state:
              type:
                - string
                - "null"
            country:
              type: string
            lat:
              type: number
              minimum: -90
              maximum: 90
            lng:
              type: number
              minimum: -180
              maximum: 180
          required:
            - street
            - nr
            - complement
            - zipcode
            - city
            - state
            - country
            - lat
            - lng
        precision:
          $ref: "#/components/schemas/Precision"
        phone:
          type:
            - string
            - "null"
        email:
          type:
            - string
            - "null"
        homepage:
          type:
            - string
            - "null"
        description:
          type:
            - string
            - "null"
        image:
          type:
            - string
            - "null"
        erpusage:
          description: The tier's code
          type:
            - string
            - "null"
        tier:
          anyOf:
            - $ref: "#/components/schemas/Term"
            - type: "null"
        categories:
          type: array
          items:
            $ref: "#/components/schemas/Term"
        services:
          type: array
          items:
            $ref: "#/components/schemas/Term"
        openingtimes:
          type: array
          items:
            $ref: "#/components/schemas/OpeningTime"
        closedDates:
          type: array
          items:
            type: string
            pattern: ^(\d{4}-)?\d{2}-\d{2}$
            description: "`YYYY-MM-DD` once, or `MM-DD` every year"
        hoursNote:
          description: What `openingtimes` cannot express, as the store wrote it
          type:
            - string
            - "null"
        timeZone:
          type: string
        openNow:
          description: Null if the hours are unknown
          type:
            - boolean
            - "null"
        demoDeviceCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Products ready for demonstration today
        contactable:
          type: boolean
          description: Whether a contact request can be delivered
        demoDevices:
          type: array
          items:
            type: object
            properties:
              id:
                type: integer
                minimum: 1
                maximum: 2147483647
              productID:
                type: integer
                minimum: 1
                maximum: 2147483647
              name:
                type: string
              image:
                type:
                  - string
                  - "null"
              quantity:
                type: integer
                minimum: -9007199254740991
                maximum: 9007199254740991
              rating:
                $ref: "#/components/schemas/Rating"
            required:
              - id
              - productID
              - name
              - image
              - quantity
              - rating
      required:
        - orgunitID
        - displayname
        - erpnumber
        - distance
        - address
        - precision
        - phone
        - email
        - homepage
        - description
        - image
        - erpusage
        - tier
        - categories
        - services
        - openingtimes
        - closedDates
        - hoursNote
        - timeZone
        - openNow
        - demoDeviceCount
        - contactable
        - demoDevices
    StoreField:
      type: string
      enum:
        - id
        - name
        - partner
        - street
        - nr
        - complement
        - zipcode
        - city
        - state
        - country
        - address
        - lat
        - lng
        - coordinates
        - phone
        - email
        - homepage
        - description
        - image
        - hours
        - categories
        - services
        - products
        - tier
        - visible
        - contractEnd
        - monday
        - tuesday
        - wednesday
        - thursday
        - friday
        - saturday
        - sunday
    StoreFieldInput:
      type: string
      enum:
        - id
        - name
        - partner
        - street
        - nr
        - complement
        - zipcode
        - city
        - state
        - country
        - address
        - lat
        - lng
        - coordinates
        - phone
        - email
        - homepage
        - description
        - image
        - hours
        - categories
        - services
        - products
        - tier
        - visible
        - contractEnd
        - monday
        - tuesday
        - wednesday
        - thursday
        - friday
        - saturday
        - sunday
    StoreFile:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
        url:
          type:
            - string
            - "null"
        size:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: In bytes
        expiresAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        rows:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        columns:
          type: array
          items:
            type: object
            properties:
              letter:
                type: string
              header:
                type: string
              key:
                type: string
                description: What names this column in a `mapping`
              samples:
                type: array
                items:
                  type: string
              field:
                anyOf:
                  - $ref: "#/components/schemas/StoreField"
                  - type: "null"
                description: What its header was taken for
            required:
              - letter
              - header
              - key
              - samples
              - field
      required:
        - id
        - name
        - url
        - size
        - expiresAt
        - rows
        - columns
    StoreImport:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
          description: The file's or the saved import's
        brand:
          type: string
        source:
          type: string
          enum:
            - FILE
            - SAVED_IMPORT
            - COMMAND
        status:
          type: string
          enum:
            - QUEUED
            - RUNNING
            - DONE
            - FAILED
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        finishedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        user:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
          description: Null for the schedule and the command
        savedImportID:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
        fileID:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
          description: Null once the file has expired
        mapping:
          type: object
          propertyNames:
            $ref: "#/components/schemas/StoreField"
          additionalProperties:
            type: string
            maxLength: 1000
            pattern: ^[^\0\p{Cs}]*$
          description: Each field's column, by header or letter. An empty text leaves a
            field out; others are found by header.
        country:
          type:
            - string
            - "null"
        sync:
          type: boolean
          description: Hide the imported stores of the file's countries that it no longer
            has
        force:
          type: boolean
        dryRun:
          type: boolean
        progress:
          anyOf:
            - type: object
              properties:
                step:
                  type: string
                  enum:
                    - READING
                    - CHECKING
                    - PLACING
                    - SAVING
                done:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                total:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
              required:
                - step
                - done
                - total
            - type: "null"
        result:
          anyOf:
            - type: object
              properties:
                created:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                updated:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                unchanged:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                removed:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                  description: Stores that `sync` hides
                rejected:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                warnings:
                  type: integer
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                needsForce:
                  type: boolean
                  description: Whether `sync` hides more than 10% of the stores
              required:
                - created
                - updated
                - unchanged
                - removed
                - rejected
                - warnings
                - needsForce
            - type: "null"
          description: Known once every row is checked, before the stores are saved
        failure:
          anyOf:
            - type: object
              properties:
                code:
                  type: string
                  description: As of a problem
                detail:
                  type: string
              required:
                - code
                - detail
            - type: "null"
      required:
        - id
        - name
        - brand
        - source
        - status
        - createdAt
        - finishedAt
        - user
        - savedImportID
        - fileID
        - mapping
        - country
        - sync
        - force
        - dryRun
        - progress
        - result
        - failure
    StoreListing:
      type: object
      properties:
        brand:
          type: object
          properties:
            slug:
              type: string
            name:
              type: string
          required:
            - slug
            - name
        listed:
          type: boolean
        checks:
          type: array
          items:
            type: object
            properties:
              rule:
                $ref: "#/components/schemas/ListingRule"
              passed:
                type: boolean
              until:
                anyOf:
                  - type: string
                    format: date-time
                    pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                  - type: "null"
                description: When time alone fails, or failed, the rule
            required:
              - rule
              - passed
              - until
        accountManager:
          anyOf:
            - type: object
              properties:
                name:
                  type: string
                email:
                  type: string
              required:
                - name
                - email
            - type: "null"
          description: Whom the partner can ask
      required:
        - brand
        - listed
        - checks
        - accountManager
    StorePin:
      type: object
      properties:
        lat:
          type: number
          minimum: -90
          maximum: 90
        lng:
          type: number
          minimum: -180
          maximum: 180
        count:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Above 1,000 stores in view, neighbours share a pin
        storeID:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The lowest id of the pin's stores
      required:
        - lat
        - lng
        - count
        - storeID
    StorePlacement:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        country:
          type:
            - string
            - "null"
        total:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        done:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        moved:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Stores that got a better pin
        failed:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Stores for which the street geocoder did not answer
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        finishedAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
      required:
        - id
        - country
        - total
        - done
        - moved
        - failed
        - createdAt
        - finishedAt
    StoreWithGoods:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        orgunitID:
          type: integer
          minimum: 1
          maximum: 2147483647
          description: The same as `id`
        displayname:
          type: string
        brand:
          type: string
          description: The slug of the brand whose ERP number, tier, goods and listing
            these are
        erpnumber:
          type:
            - string
            - "null"
        partner:
          type: object
          properties:
            id:
              type: integer
              minimum: 1
              maximum: 2147483647
            name:
              type: string
          required:
            - id
            - name
        address:
          type: object
          properties:
            street:
              type:
                - string
                - "null"
            nr:
              type:
                - string
                - "null"
            complement:
              type:
                - string
                - "null"
            zipcode:
              type:
                - string
                - "null"
            city:
              type:
                - string
                - "null"
            state:
              type:
                - string
                - "null"
            country:
              type: string
            lat:
              anyOf:
                - type: number
                  minimum: -90
                  maximum: 90
                - type: "null"
            lng:
              anyOf:
                - type: number
                  minimum: -180
                  maximum: 180
                - type: "null"
          required:
            - street
            - nr
            - complement
            - zipcode
            - city
            - state
            - country
            - lat
            - lng
        precision:
          anyOf:
            - $ref: "#/components/schemas/Precision"
            - type: "null"
        timeZone:
          type: string
        distance:
          description: In km from a list's `near`
          type:
            - number
            - "null"
        phone:
          type:
            - string
            - "null"
        email:
          type:
            - string
            - "null"
        homepage:
          type:
            - string
            - "null"
        description:
          type:
            - string
            - "null"
        image:
          type:
            - string
            - "null"
        categories:
          type: array
          items:
            type: string
        services:
          type: array
          items:
            type: string
        openingtimes:
          type: array
          items:
            $ref: "#/components/schemas/OpeningTime"
        closedDates:
          type: array
          items:
            type: string
            pattern: ^(\d{4}-)?\d{2}-\d{2}$
            description: "`YYYY-MM-DD` once, or `MM-DD` every year"
        hoursNote:
          type:
            - string
            - "null"
        visible:
          type: boolean
          description: The partner's Show/Hide, for all of its brands
        hidden:
          type: boolean
          description: Whether the brand's staff hid it, or its store list dropped it
        listed:
          type: boolean
        failedRules:
          type: array
          items:
            $ref: "#/components/schemas/ListingRule"
          description: Why it is not listed
        approval:
          type: string
          enum:
            - PENDING
            - APPROVED
            - REJECTED
        source:
          type: string
          enum:
            - IMPORT
            - SELF_REGISTRATION
            - PORTAL
            - DEMO
        shared:
          type: boolean
          description: Whether a brand outside the caller's has it too
        erpusage:
          description: The code of the partner's tier
          type:
            - string
            - "null"
        endOfContract:
          anyOf:
            - type: string
              format: date
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
            - type: "null"
        lastLogin:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: Of any of the partner's users
        leadCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: For all of the caller's brands
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        updatedAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        productIDs:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 2147483647
        classOfGoodsIDs:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 2147483647
          description: Classes of which it sells every product
        products:
          type: array
          items:
            type: object
            properties:
              id:
                type: integer
                minimum: 1
                maximum: 2147483647
              name:
                type: string
            required:
              - id
              - name
          description: The names of `productIDs`
      required:
        - id
        - orgunitID
        - displayname
        - brand
        - erpnumber
        - partner
        - address
        - precision
        - timeZone
        - distance
        - phone
        - email
        - homepage
        - description
        - image
        - categories
        - services
        - openingtimes
        - closedDates
        - hoursNote
        - visible
        - hidden
        - listed
        - failedRules
        - approval
        - source
        - shared
        - erpusage
        - endOfContract
        - lastLogin
        - leadCount
        - createdAt
        - updatedAt
        - productIDs
        - classOfGoodsIDs
        - products
    TakeOverOffer:
      type: object
      properties:
        brand:
          type: string
          description: Its slug
        brandName:
          type: string
        displayname:
          type: string
        email:
          type: string
        language:
          type: string
        stores:
          type: array
          items:
            type: object
            properties:
              displayname:
                type: string
              address:
                type: string
            required:
              - displayname
              - address
          description: The first five
        storeCount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        links:
          type: object
          properties:
            privacy:
              type:
                - string
                - "null"
            terms:
              type:
                - string
                - "null"
          required:
            - privacy
            - terms
      required:
        - brand
        - brandName
        - displayname
        - email
        - language
        - stores
        - storeCount
        - links
    TakeOverResult:
      type: object
      properties:
        orgunitID:
          type: integer
          minimum: 1
          maximum: 2147483647
        displayname:
          type:
            - string
            - "null"
        email:
          type:
            - string
            - "null"
        result:
          type: string
          enum:
            - INVITED
            - ALREADY_INVITED
            - NO_EMAIL
            - HAS_USERS
            - ADDRESS_IN_USE
            - SHARED_ADDRESS
            - NOT_APPROVED
            - NOT_FOUND
          description: "`ADDRESS_IN_USE`: it has an account elsewhere. `SHARED_ADDRESS`:
            another company was invited at it. `NOT_APPROVED`: the dealer is not
            an approved, active partner."
      required:
        - orgunitID
        - displayname
        - email
        - result
    Term:
      type: object
      properties:
        code:
          type: string
        name:
          type: string
      required:
        - code
        - name
      description: A tier, category or service, named in the requested language.
    TestMail:
      type: object
      properties:
        outcome:
          type: string
          enum:
            - ACCEPTED
            - REFUSED
            - UNREACHABLE
            - DEMO_MAILBOX
          description: "`DEMO_MAILBOX`: a demo without a mail server shows it at
            `/-/mailbox`"
        from:
          type: string
        to:
          type: string
        answer:
          description: What the mail server said, or why it could not be reached
          type:
            - string
            - "null"
      required:
        - outcome
        - from
        - to
        - answer
    Tokens:
      type: object
      properties:
        accessToken:
          type: string
        expiresIn:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: Seconds
      required:
        - accessToken
        - expiresIn
    User:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        email:
          type: string
        firstname:
          type: string
        lastname:
          type: string
        phone:
          type:
            - string
            - "null"
        picture:
          type:
            - string
            - "null"
        preferredLanguage:
          type: string
        roles:
          type: array
          items:
            type: string
        partner:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
        brands:
          type: array
          items:
            type: string
          description: The slugs of the brands that a member of staff works for
        status:
          type: string
          enum:
            - INVITED
            - ACTIVE
          description: "`INVITED` until a password is set"
        lastLogin:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - id
        - email
        - firstname
        - lastname
        - phone
        - picture
        - preferredLanguage
        - roles
        - partner
        - brands
        - status
        - lastLogin
        - createdAt
    VocabularyTerm:
      type: object
      properties:
        code:
          type: string
        parentCode:
          type:
            - string
            - "null"
        names:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: By language. One that is missing falls back to English.
        usage:
          type: object
          properties:
            stores:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            partners:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            locators:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            children:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
          required:
            - stores
            - partners
            - locators
            - children
          description: What has this term. It can be deleted once all are 0.
      required:
        - code
        - parentCode
        - names
        - usage
    WarrantyTerms:
      type: object
      properties:
        family:
          description: Null for products without one
          type:
            - string
            - "null"
        product:
          type: object
          properties:
            years:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            until:
              anyOf:
                - type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                - type: "null"
              description: The last day that is covered; null for 0 years
          required:
            - years
            - until
        power:
          type: object
          properties:
            years:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            until:
              anyOf:
                - type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                - type: "null"
              description: The last day that is covered; null for 0 years
          required:
            - years
            - until
        labour:
          type: object
          properties:
            years:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            until:
              anyOf:
                - type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                - type: "null"
              description: The last day that is covered; null for 0 years
          required:
            - years
            - until
      required:
        - family
        - product
        - power
        - labour
    Webhook:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
        url:
          type: string
        events:
          type: array
          items:
            type: string
            enum:
              - lead.created
              - lead.updated
              - project.registered
              - project.updated
              - project.invalidated
              - project.reversed
              - certificate.issued
              - certificate.revoked
              - coins.changed
              - voucher.created
              - voucher.updated
              - budget.changed
              - budget_request.created
              - budget_request.updated
        active:
          type: boolean
        failingSince:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: Null if the last attempt succeeded, or there was none
        previousSecretUntil:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: Until then, messages are also signed with the former secret
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
      required:
        - id
        - name
        - url
        - events
        - active
        - failingSince
        - previousSecretUntil
        - createdAt
    WebhookMessage:
      type: object
      properties:
        id:
          type: string
          format: uuid
          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$
          description: The header `webhook-id`, the same in every attempt
        payload:
          $ref: "#/components/schemas/WebhookPayload"
        status:
          type: string
          enum:
            - PENDING
            - DELIVERED
            - FAILED
          description: "`PENDING` will be tried again by itself; `FAILED` will not"
        attempts:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        lastAttemptAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        nextAttemptAt:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
        responseStatus:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
        failure:
          anyOf:
            - type: string
              enum:
                - HTTP_STATUS
                - TIMEOUT
                - UNREACHABLE
                - PRIVATE_ADDRESS
            - type: "null"
          description: Why the last attempt failed
        durationMs:
          anyOf:
            - type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
            - type: "null"
      required:
        - id
        - payload
        - status
        - attempts
        - lastAttemptAt
        - nextAttemptAt
        - responseStatus
        - failure
        - durationMs
    WebhookPayload:
      type: object
      properties:
        type:
          type: string
          enum:
            - lead.created
            - lead.updated
            - project.registered
            - project.updated
            - project.invalidated
            - project.reversed
            - certificate.issued
            - certificate.revoked
            - coins.changed
            - voucher.created
            - voucher.updated
            - budget.changed
            - budget_request.created
            - budget_request.updated
            - webhook.test
        timestamp:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
          description: When the event happened
        data:
          type: object
          properties:
            id:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
              description: The record's id; in a test, the webhook's
            version:
              type: integer
              minimum: -9007199254740991
              maximum: 9007199254740991
              description: Rises with each change of the record
            brand:
              description: The brand's slug; null in a test
              type:
                - string
                - "null"
            partnerID:
              anyOf:
                - type: integer
                  minimum: 1
                  maximum: 2147483647
                - type: "null"
              description: The record's partner; null in a test
          required:
            - id
            - version
            - brand
            - partnerID
      required:
        - type
        - timestamp
        - data
    WebhookWithSecret:
      type: object
      properties:
        id:
          type: integer
          minimum: 1
          maximum: 2147483647
        name:
          type: string
        url:
          type: string
        events:
          type: array
          items:
            type: string
            enum:
              - lead.created
              - lead.updated
              - project.registered
              - project.updated
              - project.invalidated
              - project.reversed
              - certificate.issued
              - certificate.revoked
              - coins.changed
              - voucher.created
              - voucher.updated
              - budget.changed
              - budget_request.created
              - budget_request.updated
        active:
          type: boolean
        failingSince:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: Null if the last attempt succeeded, or there was none
        previousSecretUntil:
          anyOf:
            - type: string
              format: date-time
              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
            - type: "null"
          description: Until then, messages are also signed with the former secret
        createdAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        secret:
          type: string
          description: For checking signatures. It is never shown again.
      required:
        - id
        - name
        - url
        - events
        - active
        - failingSince
        - previousSecretUntil
        - createdAt
        - secret
paths:
  /v1/consumer/locator:
    get:
      operationId: getLocator
      summary: Get what a locator needs to show its form and map
      tags:
        - Locator
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: string
            maxLength: 100
          in: query
          name: config
          required: false
          description: A saved locator's or a brand's slug. It wins over `brand`.
        - schema:
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: "Default: the saved locator's language, else the brand's"
        - schema:
            type: string
            maxLength: 100
          in: query
          name: timeZone
          required: false
          description: The visitor's IANA time zone, which picks `defaultCountry`
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Locator"
              example:
                version: 1.0.0
                brand:
                  slug: default
                  name: Example
                  primaryColor: "#F3B229"
                  secondaryColor: "#2D373C"
                variant: CONSUMER
                language: en
                languages:
                  - en
                  - de
                countries:
                  - id: DE
                    hasStates: false
                    units: km
                    postcodePattern: ^\d{5}$
                defaultCountry: DE
                radius: 20
                radiusOptions:
                  - 5
                  - 10
                  - 20
                  - 30
                  - 40
                  - 50
                unitSwitch: true
                sortOrder: DISTANCE
                tiers: []
                categories:
                  - code: ELECTRO
                    name: Electronics
                services: []
                hasHours: true
                hasProducts: false
                hasDemoDevices: false
                streetSearch: false
                storeRegistration: true
                links:
                  imprint: null
                  privacy: https://example.com/privacy
                  terms: null
                  portal: null
                savingsCalculatorUrl: null
                streets: null
                captcha:
                  provider: altcha
                analytics: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/consumer/trader:
    get:
      operationId: searchStores
      summary: Search listed stores by place, text and filters
      tags:
        - Locator
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: string
            maxLength: 100
          in: query
          name: config
          required: false
          description: A saved locator's or a brand's slug. It wins over `brand`.
        - schema:
            type: number
            minimum: -90
            maximum: 90
          in: query
          name: lat
          required: false
        - schema:
            type: number
            minimum: -180
            maximum: 180
          in: query
          name: lng
          required: false
        - schema:
            type: number
            exclusiveMinimum: 0
            maximum: 1000
          in: query
          name: radius
          required: false
          description: "In km. Default: 20, unless `bounds` is given."
        - schema:
            type: string
          in: query
          name: bounds
          required: false
          description: "`west,south,east,north`; west is greater than east across the
            antimeridian"
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: false
          description: Only stores in this country. Leave it out to search across borders.
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words of the name, categories, services or street
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: category
          required: false
          description: Any of these codes, or a category below one
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: service
          required: false
          description: All of these codes
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: tier
          required: false
          description: Any of these codes
        - schema:
            type: boolean
          in: query
          name: openNow
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: product
          required: false
          description: Stores that sell the product with this EAN, article number, name or
            id
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: productID
          required: false
          description: Stores that sell any of these products
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: classOfGoodsID
          required: false
          description: Stores that sell anything in these classes
        - schema:
            type: boolean
          in: query
          name: demoReady
          required: false
          description: Only stores with such a product, or any, ready for demonstration
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: campaignID
          required: false
          description: Only stores that are ready for demonstration in this campaign
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            enum:
              - DISTANCE
              - BRAND_RANKING
              - RELEVANCE
              - COMPANY
          in: query
          name: sortOrder
          required: false
          description: "Default: `DISTANCE` with a point or bounds, else `RELEVANCE` with
            `q`, else `COMPANY`."
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SearchResult"
              example:
                list:
                  - orgunitID: 42
                    displayname: Example Solar
                    erpnumber: D-1001
                    distance: 1.84
                    address:
                      street: Beispielweg
                      nr: "1"
                      complement: null
                      zipcode: "10115"
                      city: Berlin
                      state: null
                      country: DE
                      lat: 52.532
                      lng: 13.386
                    precision: exact
                    phone: +49 30 23125000
                    email: shop@example.com
                    homepage: https://example.com
                    description: null
                    image: null
                    erpusage: RCSP_GOLD
                    tier:
                      code: RCSP_GOLD
                      name: Gold
                    categories:
                      - code: ELECTRO
                        name: Electronics
                    services:
                      - code: DELIVERYSERVICE
                        name: Delivery
                    openingtimes:
                      - dayOfWeek: 1
                        openingHour: 9
                        openingMinutes: 0
                        closingHour: 18
                        closingMinutes: 30
                    closedDates:
                      - 12-25
                    hoursNote: null
                    timeZone: Europe/Berlin
                    openNow: true
                    demoDeviceCount: 0
                    contactable: true
                total: 1
                nearest: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/consumer/trader/pins:
    get:
      operationId: listPins
      summary: Get a search's stores as clustered map pins
      tags:
        - Locator
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: string
            maxLength: 100
          in: query
          name: config
          required: false
          description: A saved locator's or a brand's slug. It wins over `brand`.
        - schema:
            type: number
            minimum: -90
            maximum: 90
          in: query
          name: lat
          required: false
        - schema:
            type: number
            minimum: -180
            maximum: 180
          in: query
          name: lng
          required: false
        - schema:
            type: number
            exclusiveMinimum: 0
            maximum: 1000
          in: query
          name: radius
          required: false
          description: "In km. Default: 20, unless `bounds` is given."
        - schema:
            type: string
          in: query
          name: bounds
          required: false
          description: "`west,south,east,north`; west is greater than east across the
            antimeridian"
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: false
          description: Only stores in this country. Leave it out to search across borders.
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words of the name, categories, services or street
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: category
          required: false
          description: Any of these codes, or a category below one
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: service
          required: false
          description: All of these codes
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: tier
          required: false
          description: Any of these codes
        - schema:
            type: boolean
          in: query
          name: openNow
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: product
          required: false
          description: Stores that sell the product with this EAN, article number, name or
            id
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: productID
          required: false
          description: Stores that sell any of these products
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: classOfGoodsID
          required: false
          description: Stores that sell anything in these classes
        - schema:
            type: boolean
          in: query
          name: demoReady
          required: false
          description: Only stores with such a product, or any, ready for demonstration
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: campaignID
          required: false
          description: Only stores that are ready for demonstration in this campaign
        - schema:
            type: number
            minimum: 0
            maximum: 24
          in: query
          name: zoom
          required: false
          description: The zoom of a map with 512-pixel tiles
        - schema:
            type: string
          in: query
          name: viewport
          required: false
          description: "The part of the map to cluster. Default: the world."
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Pins"
              example:
                list:
                  - lat: 52.532
                    lng: 13.386
                    count: 1
                    bounds:
                      west: 13.386
                      south: 52.532
                      east: 13.386
                      north: 52.532
                    stores:
                      - orgunitID: 42
                        displayname: Example Solar
                        erpusage: RCSP_GOLD
                total: 1
                bounds:
                  west: 13.386
                  south: 52.532
                  east: 13.386
                  north: 52.532
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/consumer/trader/{id}:
    get:
      operationId: getListedStore
      summary: Get a listed store with its demo devices
      tags:
        - Locator
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: string
            maxLength: 100
          in: query
          name: config
          required: false
          description: A saved locator's or a brand's slug. It wins over `brand`.
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
        - schema:
            type: number
            minimum: -90
            maximum: 90
          in: query
          name: lat
          required: false
        - schema:
            type: number
            minimum: -180
            maximum: 180
          in: query
          name: lng
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreDetails"
              example:
                orgunitID: 42
                displayname: Example Solar
                erpnumber: D-1001
                distance: 1.84
                address:
                  street: Beispielweg
                  nr: "1"
                  complement: null
                  zipcode: "10115"
                  city: Berlin
                  state: null
                  country: DE
                  lat: 52.532
                  lng: 13.386
                precision: exact
                phone: +49 30 23125000
                email: shop@example.com
                homepage: https://example.com
                description: null
                image: null
                erpusage: RCSP_GOLD
                tier:
                  code: RCSP_GOLD
                  name: Gold
                categories:
                  - code: ELECTRO
                    name: Electronics
                services:
                  - code: DELIVERYSERVICE
                    name: Delivery
                openingtimes:
                  - dayOfWeek: 1
                    openingHour: 9
                    openingMinutes: 0
                    closingHour: 18
                    closingMinutes: 30
                closedDates:
                  - 12-25
                hoursNote: null
                timeZone: Europe/Berlin
                openNow: true
                demoDeviceCount: 0
                contactable: true
                demoDevices: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/consumer/trader/{id}/events:
    post:
      operationId: countStoreEvent
      summary: Count a view, call, route or website visit, anonymously
      tags:
        - Locator
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                kind:
                  type: string
                  enum:
                    - VIEW
                    - CALL
                    - DIRECTIONS
                    - WEBSITE
              required:
                - kind
              additionalProperties: false
            example:
              kind: DIRECTIONS
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security: []
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/address/calculate-coordinates:
    post:
      operationId: calculateCoordinates
      summary: Find a town, postcode or street address
      tags:
        - Places
      description: "An unknown place is no error: it answers `success: false`."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                country:
                  type: string
                  examples:
                    - DE
                zipcode:
                  type: string
                  maxLength: 20
                city:
                  type: string
                  maxLength: 200
                state:
                  type: string
                  maxLength: 100
                street:
                  type: string
                  maxLength: 200
                nr:
                  type: string
                  maxLength: 30
              required:
                - country
              additionalProperties: false
            example:
              country: DE
              city: München
      parameters:
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Coordinates"
              example:
                success: true
                latitude: 48.1374
                longitude: 11.5755
                precision: city
                label: Munich, Bavaria
                alternatives: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/address/suggestions:
    get:
      operationId: suggestPlaces
      summary: Suggest up to 8 towns or postcodes while someone types
      tags:
        - Places
      parameters:
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: true
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: q
          required: true
          description: The start of a town or postcode
        - schema:
            type: string
            maxLength: 100
          in: query
          name: state
          required: false
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Place"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - label: Munich, Bavaria
                    latitude: 48.1374
                    longitude: 11.5755
                    precision: city
                    country: DE
                    state: BY
                    city: Munich
                    zipcode: null
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/utils/states:
    get:
      operationId: listStates
      summary: List a country's states
      tags:
        - Places
      parameters:
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: true
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/State"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: BY
                    name: Bavaria
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v2/consumer/product:
    post:
      operationId: searchProducts
      summary: Search a brand's products
      tags:
        - Catalog
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                q:
                  description: Words of the name, or an EAN or article number
                  type: string
                  maxLength: 100
                product:
                  description: Exactly one EAN, article number, name or id
                  type: string
                  maxLength: 200
                classOfGoodsID:
                  description: Includes the classes below it
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                offset:
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                limit:
                  type: integer
                  minimum: 0
                  maximum: 150
              additionalProperties: false
            example:
              q: kettle
              limit: 10
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Product"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 7
                    name: Kettle One
                    ean: null
                    articleNumber: K-100
                    image: null
                    classOfGoodsID: 2
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/consumer/product/classofgoods:
    get:
      operationId: listClassesOfGoods
      summary: List a brand's whole tree of classes of goods
      tags:
        - Catalog
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: salesOrgBrandID
          required: false
          description: A brand's id, in place of `brand`
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ClassOfGoods"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 2
                    parentID: 1
                    level: 2
                    name: Kettles
                    image: null
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/consumer/product/{id}/rating:
    get:
      operationId: getProductRating
      summary: Get a product's rating
      tags:
        - Catalog
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rating"
              example:
                value: 4.3
                count: 27
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/captcha/challenge:
    get:
      operationId: createCaptchaChallenge
      summary: Get a proof-of-work challenge for a public form
      tags:
        - Forms
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaptchaChallenge"
              example:
                parameters:
                  algorithm: PBKDF2/SHA-256
                  cost: 1000
                  nonce: 5b1e…
                  salt: 09af…
                  keyPrefix: c2d4…
                signature: 7f3a…
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/trader/open/orgunit/store-locator/contact:
    post:
      operationId: contactStore
      summary: Send a contact request to a listed store
      tags:
        - Forms
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                orgunitID:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                salutation:
                  default: EMPTY
                  type: string
                  enum:
                    - EMPTY
                    - MR
                    - MS
                firstname:
                  type: string
                  minLength: 1
                  maxLength: 100
                lastname:
                  type: string
                  minLength: 1
                  maxLength: 100
                email:
                  type: string
                  maxLength: 100
                phone:
                  type: string
                  maxLength: 100
                message:
                  type: string
                  minLength: 1
                  maxLength: 5000
                productID:
                  description: The product that the visitor was looking for
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                language:
                  default: en
                  type: string
                  pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                  description: A language without translations falls back to English.
                  examples:
                    - en
                privacyAccepted:
                  type: boolean
                  enum:
                    - true
                captcha:
                  type: string
                  minLength: 1
                  maxLength: 8000
                  description: "ALTCHA: Base64 of the JSON `{ challenge, solution }`. reCAPTCHA
                    v3: the token. Each counts once."
              required:
                - orgunitID
                - firstname
                - lastname
                - email
                - message
                - privacyAccepted
                - captcha
              additionalProperties: false
            example:
              orgunitID: 42
              firstname: Alex
              lastname: Example
              email: alex@example.com
              message: Could you call me about a quote?
              privacyAccepted: true
              captcha: eyJjaGFsbGVuZ2Ui…
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security: []
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                required:
                  - id
              example:
                id: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/trader/open/orgunit/store-locator:
    post:
      operationId: registerStore
      summary: Register a store, which is listed once it is approved
      tags:
        - Forms
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                displayname:
                  type: string
                  minLength: 1
                  maxLength: 200
                address:
                  type: object
                  properties:
                    street:
                      type: string
                      minLength: 1
                      maxLength: 200
                    nr:
                      type: string
                      maxLength: 30
                    zipcode:
                      type: string
                      maxLength: 20
                    city:
                      type: string
                      minLength: 1
                      maxLength: 200
                    state:
                      type: string
                      maxLength: 100
                    country:
                      type: string
                      examples:
                        - DE
                  required:
                    - street
                    - city
                    - country
                  additionalProperties: false
                email:
                  type: string
                  maxLength: 100
                phone:
                  type: string
                  maxLength: 100
                homepage:
                  type: string
                  maxLength: 500
                description:
                  type: string
                  maxLength: 2000
                categories:
                  default: []
                  description: Codes from `/v1/utils/categories`
                  maxItems: 50
                  type: array
                  items:
                    type: string
                    maxLength: 100
                services:
                  default: []
                  description: Codes from `/v1/utils/services`
                  maxItems: 50
                  type: array
                  items:
                    type: string
                    maxLength: 100
                openingtimes:
                  default: []
                  maxItems: 50
                  type: array
                  items:
                    $ref: "#/components/schemas/OpeningTimeInput"
                contact:
                  type: object
                  properties:
                    firstname:
                      type: string
                      minLength: 1
                      maxLength: 100
                    lastname:
                      type: string
                      minLength: 1
                      maxLength: 100
                  required:
                    - firstname
                    - lastname
                  additionalProperties: false
                language:
                  default: en
                  type: string
                  pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                  description: A language without translations falls back to English.
                  examples:
                    - en
                privacyAccepted:
                  type: boolean
                  enum:
                    - true
                captcha:
                  type: string
                  minLength: 1
                  maxLength: 8000
                  description: "ALTCHA: Base64 of the JSON `{ challenge, solution }`. reCAPTCHA
                    v3: the token. Each counts once."
              required:
                - displayname
                - address
                - email
                - contact
                - privacyAccepted
                - captcha
              additionalProperties: false
            example:
              displayname: Example Solar
              address:
                street: Beispielweg
                nr: "1"
                zipcode: "10115"
                city: Berlin
                country: DE
              email: shop@example.com
              contact:
                firstname: Alex
                lastname: Example
              privacyAccepted: true
              captcha: eyJjaGFsbGVuZ2Ui…
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security: []
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  orgunitID:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                  approval:
                    type: string
                    enum:
                      - PENDING
                required:
                  - orgunitID
                  - approval
              example:
                orgunitID: 42
                approval: PENDING
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/vocabularies/{vocabulary}/terms:
    get:
      operationId: listTerms
      summary: List tiers, categories or services with all names and their use
      tags:
        - Vocabularies
      parameters:
        - schema:
            type: string
            enum:
              - tiers
              - categories
              - services
          example: categories
          in: path
          name: vocabulary
          required: true
      security:
        - bearer: []
      x-permission: installation.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/VocabularyTerm"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - code: BIKES
                    parentCode: TRADER
                    names:
                      en: Bicycles
                      de: Fahrräder
                    usage:
                      stores: 0
                      partners: 0
                      locators: 0
                      children: 0
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    post:
      operationId: createTerm
      summary: Add a term at the end
      tags:
        - Vocabularies
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                names:
                  type: object
                  propertyNames:
                    type: string
                    pattern: ^[a-z]{2,3}$
                  additionalProperties:
                    type: string
                    minLength: 1
                    maxLength: 100
                  description: By language. They replace the former names.
                parentCode:
                  description: "For a category: the one that it belongs to"
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                code:
                  type: string
                  maxLength: 100
                  pattern: ^[A-Z0-9_]{1,60}$
                  description: It cannot be changed
              required:
                - names
                - code
              additionalProperties: false
            example:
              code: BIKES
              parentCode: TRADER
              names:
                en: Bicycles
                de: Fahrräder
      parameters:
        - schema:
            type: string
            enum:
              - tiers
              - categories
              - services
          example: categories
          in: path
          name: vocabulary
          required: true
      security:
        - bearer: []
      x-permission: installation.manage
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/VocabularyTerm"
              example:
                code: BIKES
                parentCode: TRADER
                names:
                  en: Bicycles
                  de: Fahrräder
                usage:
                  stores: 0
                  partners: 0
                  locators: 0
                  children: 0
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/vocabularies/{vocabulary}/terms/{code}:
    patch:
      operationId: changeTerm
      summary: Change a term's names or parent
      tags:
        - Vocabularies
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                names:
                  type: object
                  propertyNames:
                    type: string
                    pattern: ^[a-z]{2,3}$
                  additionalProperties:
                    type: string
                    minLength: 1
                    maxLength: 100
                  description: By language. They replace the former names.
                parentCode:
                  description: "For a category: the one that it belongs to"
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
              additionalProperties: false
            example:
              names:
                en: Bicycles
                de: Fahrräder
      parameters:
        - schema:
            type: string
            enum:
              - tiers
              - categories
              - services
          example: categories
          in: path
          name: vocabulary
          required: true
        - schema:
            type: string
            maxLength: 100
          example: BAR
          in: path
          name: code
          required: true
      security:
        - bearer: []
      x-permission: installation.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/VocabularyTerm"
              example:
                code: BIKES
                parentCode: TRADER
                names:
                  en: Bicycles
                  de: Fahrräder
                usage:
                  stores: 0
                  partners: 0
                  locators: 0
                  children: 0
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    delete:
      operationId: deleteTerm
      summary: Delete a term that nothing uses
      tags:
        - Vocabularies
      parameters:
        - schema:
            type: string
            enum:
              - tiers
              - categories
              - services
          example: categories
          in: path
          name: vocabulary
          required: true
        - schema:
            type: string
            maxLength: 100
          example: BAR
          in: path
          name: code
          required: true
      security:
        - bearer: []
      x-permission: installation.manage
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/vocabularies/{vocabulary}/order:
    put:
      operationId: orderTerms
      summary: Put the terms in order; for tiers, that is the ranking
      tags:
        - Vocabularies
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                codes:
                  maxItems: 10000
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Every code, once
              required:
                - codes
              additionalProperties: false
            example:
              codes:
                - RCSP_GOLD
                - RCSP_SILVER
      parameters:
        - schema:
            type: string
            enum:
              - tiers
              - categories
              - services
          example: categories
          in: path
          name: vocabulary
          required: true
      security:
        - bearer: []
      x-permission: installation.manage
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/utils/tiers:
    get:
      operationId: listTiers
      summary: List all tiers, in order
      tags:
        - Utilities
      parameters:
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Term"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - code: RCSP_GOLD
                    name: Gold
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/utils/categories:
    get:
      operationId: listCategories
      summary: List all categories, in order
      tags:
        - Utilities
      parameters:
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Term"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - code: BAR
                    name: Bar
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/utils/services:
    get:
      operationId: listServices
      summary: List all services, in order
      tags:
        - Utilities
      parameters:
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Term"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - code: PICKUPSERVICE
                    name: Pick-up
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/utils/countries:
    get:
      operationId: listCountries
      summary: List the countries that are not restricted
      tags:
        - Utilities
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Option"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: DE
                    name: Germany
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/utils/languages:
    get:
      operationId: listLanguages
      summary: List the translated languages
      tags:
        - Utilities
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Option"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: de
                    name: German
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/utils/salutations:
    get:
      operationId: listSalutations
      summary: List salutations
      tags:
        - Utilities
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Option"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: MS
                    name: Ms
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/utils/titles:
    get:
      operationId: listTitles
      summary: List academic titles
      tags:
        - Utilities
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Option"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: DR
                    name: Dr
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/utils/salestypes:
    get:
      operationId: listSalesTypes
      summary: List the ways of selling
      tags:
        - Utilities
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Option"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: ONLINE
                    name: Online
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /health-check:
    get:
      operationId: checkHealth
      summary: Check that the database answers
      tags:
        - Utilities
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                required:
                  - status
              example:
                status: ok
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/utils/validate-abn/{abn}:
    get:
      operationId: validateAbn
      summary: Check an Australian Business Number's check digits
      tags:
        - Utilities
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: excludeOrgunitID
          required: false
          description: "No effect: the public is not told which numbers are in use"
        - schema:
            type: string
            maxLength: 30
          example: "51824753556"
          in: path
          name: abn
          required: true
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  valid:
                    type: boolean
                required:
                  - valid
              example:
                valid: true
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/utils/generate-qrcode:
    get:
      operationId: generateQrCode
      summary: Draw a QR code of a web address
      tags:
        - Utilities
      parameters:
        - schema:
            type: string
            format: uri
          example: https://example.com
          in: query
          name: url
          required: true
      security: []
      responses:
        "200":
          description: Success
          content:
            image/png:
              schema: {}
              example: (PNG data)
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/resource/bundle/{bundleName}:
    get:
      operationId: getResourceBundle
      summary: Get a bundle's texts by key, such as `widget` or `Roles`
      tags:
        - Utilities
      parameters:
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: All brands have the same texts
        - schema:
            type: string
            maxLength: 100
          example: Roles
          in: path
          name: bundleName
          required: true
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                propertyNames:
                  type: string
                additionalProperties:
                  type: string
              example:
                SOLARUSER: Installer
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auth/login:
    post:
      operationId: signIn
      summary: Sign in, and get a refresh cookie
      tags:
        - Accounts
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                username:
                  type: string
                  minLength: 1
                  maxLength: 100
                  description: The e-mail address
                password:
                  type: string
                  minLength: 1
                  maxLength: 200
                stayLoggedIn:
                  default: false
                  description: Keep the refresh cookie for 30 days, not just until the browser
                    closes
                  type: boolean
                captcha:
                  description: After the problem `captcha_required`
                  type: string
                  minLength: 1
                  maxLength: 8000
                code:
                  description: After the problem `verification_code_required`
                  type: string
                  minLength: 1
                  maxLength: 20
              required:
                - username
                - password
              additionalProperties: false
            example:
              username: alex@example.com
              password: …
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tokens"
              example:
                accessToken: eyJhbGciOi…
                expiresIn: 900
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auth/refresh:
    post:
      operationId: refreshSession
      summary: Trade the refresh cookie for a new one and an access token
      tags:
        - Accounts
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tokens"
              example:
                accessToken: eyJhbGciOi…
                expiresIn: 900
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auth/logout:
    post:
      operationId: signOut
      summary: End the session of the refresh cookie or the access token
      tags:
        - Accounts
      security: []
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auth/session:
    get:
      operationId: getSession
      summary: Get who is signed in, and what they may do
      tags:
        - Accounts
      security:
        - bearer: []
      x-permission: profile
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Session"
              example:
                user:
                  id: 7
                  email: alex@example.com
                  emailVerified: true
                  firstname: Alex
                  lastname: Example
                  phone: null
                  phoneVerified: false
                  picture: null
                  preferredLanguage: en
                  signInCode: OFF
                  roles:
                    - LOGISTICS
                  termsAcceptedAt: null
                  lastLogin: 2026-05-04T09:30:00.000Z
                permissions:
                  - profile
                  - partners.read
                  - deliveries.lookUp
                isStaff: false
                partner:
                  id: 41
                  name: Example Solar
                brands:
                  - id: 1
                    slug: default
                    name: Example
                    primaryColor: "#F3B229"
                    secondaryColor: "#2D373C"
                    links:
                      imprint: null
                      privacy: https://example.com/privacy
                      terms: null
                    hasPanels: true
                termsToAccept: false
                smsAvailable: false
                mailConfigured: true
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/auth/recovery:
    post:
      operationId: requestRecoveryLink
      summary: Mail a link to set a password, if the account exists
      tags:
        - Accounts
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                username:
                  type: string
                  minLength: 1
                  maxLength: 100
                  description: The e-mail address
                captcha:
                  type: string
                  minLength: 1
                  maxLength: 8000
                  description: "ALTCHA: Base64 of the JSON `{ challenge, solution }`. reCAPTCHA
                    v3: the token. Each counts once."
              required:
                - username
                - captcha
              additionalProperties: false
            example:
              username: alex@example.com
              captcha: eyJjaGFsbGVuZ2Ui…
      security: []
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auth/unblock:
    post:
      operationId: requestUnblockLink
      summary: Mail a link that unblocks the account, if it exists
      tags:
        - Accounts
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                username:
                  type: string
                  minLength: 1
                  maxLength: 100
                  description: The e-mail address
                captcha:
                  type: string
                  minLength: 1
                  maxLength: 8000
                  description: "ALTCHA: Base64 of the JSON `{ challenge, solution }`. reCAPTCHA
                    v3: the token. Each counts once."
              required:
                - username
                - captcha
              additionalProperties: false
            example:
              username: alex@example.com
              captcha: eyJjaGFsbGVuZ2Ui…
      security: []
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auth/links/check:
    post:
      operationId: checkLink
      summary: Ask what a mailed link is for, without using it up
      tags:
        - Accounts
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token:
                  type: string
                  minLength: 1
                  maxLength: 200
              required:
                - token
              additionalProperties: false
            example:
              token: q3Zr…
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  purpose:
                    type: string
                    enum:
                      - FIRST_ACCESS
                      - RECOVERY
                      - UNBLOCK
                      - EMAIL_CHANGE
                  email:
                    type: string
                required:
                  - purpose
                  - email
              example:
                purpose: RECOVERY
                email: alex@example.com
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/auth/links/confirm:
    post:
      operationId: confirmLink
      summary: Use a link that unblocks an account or confirms an address
      tags:
        - Accounts
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token:
                  type: string
                  minLength: 1
                  maxLength: 200
              required:
                - token
              additionalProperties: false
            example:
              token: q3Zr…
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  purpose:
                    type: string
                    enum:
                      - FIRST_ACCESS
                      - RECOVERY
                      - UNBLOCK
                      - EMAIL_CHANGE
                required:
                  - purpose
              example:
                purpose: UNBLOCK
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/password/password-by-operation-token:
    post:
      operationId: setPasswordByLink
      summary: Set a password with a first-access or recovery link
      tags:
        - Accounts
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token:
                  type: string
                  minLength: 1
                  maxLength: 200
                password:
                  type: string
                  maxLength: 200
                  description: At least 8 characters, with a capital, a small letter, a digit and
                    another sign
              required:
                - token
                - password
              additionalProperties: false
            example:
              token: q3Zr…
              password: Four-classes-8
      security: []
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/trader/profile/personal-details:
    get:
      operationId: getProfile
      summary: Get your own details
      tags:
        - Profile
      security:
        - bearer: []
      x-permission: profile
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
              example:
                id: 7
                email: alex@example.com
                emailVerified: true
                firstname: Alex
                lastname: Example
                phone: null
                phoneVerified: false
                picture: null
                preferredLanguage: en
                signInCode: OFF
                roles:
                  - LOGISTICS
                termsAcceptedAt: null
                lastLogin: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    post:
      operationId: changeProfile
      summary: Change some of your own details
      tags:
        - Profile
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                firstname:
                  type: string
                  minLength: 1
                  maxLength: 100
                lastname:
                  type: string
                  minLength: 1
                  maxLength: 100
                phone:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                picture:
                  anyOf:
                    - type: string
                      pattern: ^\/-\/files\/[0-9a-f]{32}\.\w{3,4}$
                    - type: "null"
                preferredLanguage:
                  type: string
                  pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                  description: A language without translations falls back to English.
                  examples:
                    - en
                signInCode:
                  type: string
                  enum:
                    - OFF
                    - EMAIL
                    - SMS
                  description: How a verification code is sent at sign-in
                currentPassword:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: Needed to change `signInCode`
              additionalProperties: false
            example:
              preferredLanguage: de
      security:
        - bearer: []
      x-permission: profile
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
              example:
                id: 7
                email: alex@example.com
                emailVerified: true
                firstname: Alex
                lastname: Example
                phone: null
                phoneVerified: false
                picture: null
                preferredLanguage: en
                signInCode: OFF
                roles:
                  - LOGISTICS
                termsAcceptedAt: null
                lastLogin: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/trader/profile/password:
    post:
      operationId: changePassword
      summary: Change your password, which ends your other sessions
      tags:
        - Profile
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                currentPassword:
                  type: string
                  minLength: 1
                  maxLength: 200
                password:
                  type: string
                  maxLength: 200
                  description: At least 8 characters, with a capital, a small letter, a digit and
                    another sign
              required:
                - currentPassword
                - password
              additionalProperties: false
            example:
              currentPassword: …
              password: Four-classes-8
      security:
        - bearer: []
      x-permission: profile
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/trader/profile/email:
    post:
      operationId: requestEmailChange
      summary: Mail a link to a new address, which counts once the link is used
      tags:
        - Profile
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                  maxLength: 100
                currentPassword:
                  type: string
                  minLength: 1
                  maxLength: 200
              required:
                - email
                - currentPassword
              additionalProperties: false
            example:
              email: new@example.com
              currentPassword: …
      security:
        - bearer: []
      x-permission: profile
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/trader/profile/phone-code:
    post:
      operationId: sendPhoneCode
      summary: Text a code to your phone
      tags:
        - Profile
      security:
        - bearer: []
      x-permission: profile
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/trader/profile/phone-verification:
    post:
      operationId: verifyPhone
      summary: Prove your phone number with its code
      tags:
        - Profile
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                code:
                  type: string
                  minLength: 1
                  maxLength: 20
              required:
                - code
              additionalProperties: false
            example:
              code: "123456"
      security:
        - bearer: []
      x-permission: profile
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
              example:
                id: 7
                email: alex@example.com
                emailVerified: true
                firstname: Alex
                lastname: Example
                phone: null
                phoneVerified: false
                picture: null
                preferredLanguage: en
                signInCode: OFF
                roles:
                  - LOGISTICS
                termsAcceptedAt: null
                lastLogin: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/trader/profile/terms-acceptance:
    post:
      operationId: acceptTerms
      summary: Accept your brands' current terms
      tags:
        - Profile
      security:
        - bearer: []
      x-permission: profile
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/roles:
    get:
      operationId: listRoles
      summary: List the roles with their permissions
      tags:
        - Users
      security:
        - bearer: []
      x-permission: profile
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Role"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - code: CUSTOMER
                    reach: SELF
                    permissions:
                      - profile
                    grantable: false
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/users:
    get:
      operationId: listUsers
      summary: List users
      tags:
        - Users
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: NAME_ASC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - EMAIL_ASC
              - EMAIL_DESC
              - COMPANY_ASC
              - COMPANY_DESC
              - LAST_LOGIN_ASC
              - LAST_LOGIN_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: Only this brand's staff and its partners' users
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: partnerID
          required: false
        - schema:
            type: boolean
          in: query
          name: staff
          required: false
          description: Only staff, or no staff
        - schema:
            type: string
            enum:
              - SYSADMIN
              - SOLARSYSADMIN
              - RMANUFCT
              - SOLARMANUFCT
              - BACKOFFICEREV
              - COMGROUP
              - KAM
              - Salesman
              - ADMIN
              - WSADMIN
              - SOLARADMIN
              - RETAIL_ADMIN
              - RETAIL_BOSS
              - RETAIL_MANAGEMENT
              - USER
              - SOLARUSER
              - RETAIL_SALE
              - RETAIL_BO
              - RETAIL_ACCOUNTING
              - USERBUYING
              - RETAIL_BUYING
              - LOGISTICS
              - RETAIL_LOGISTICS
              - SOLARDIST
              - CUSTOMER
          in: query
          name: role
          required: false
        - schema:
            type: string
            enum:
              - INVITED
              - ACTIVE
          in: query
          name: status
          required: false
          description: "`INVITED` until a password is set"
      security:
        - bearer: []
      x-permission: users.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/User"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 7
                    email: alex@example.com
                    firstname: Alex
                    lastname: Example
                    phone: null
                    picture: null
                    preferredLanguage: en
                    roles:
                      - SOLARUSER
                    partner:
                      id: 41
                      name: Example Solar
                    brands: []
                    status: INVITED
                    lastLogin: null
                    createdAt: 2026-05-04T09:30:00.000Z
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    post:
      operationId: inviteUser
      summary: Invite a user by mail
      tags:
        - Users
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                firstname:
                  type: string
                  minLength: 1
                  maxLength: 100
                lastname:
                  type: string
                  minLength: 1
                  maxLength: 100
                preferredLanguage:
                  default: en
                  type: string
                  pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                  description: A language without translations falls back to English.
                  examples:
                    - en
                roles:
                  minItems: 1
                  maxItems: 25
                  type: array
                  items:
                    type: string
                    enum:
                      - SYSADMIN
                      - SOLARSYSADMIN
                      - RMANUFCT
                      - SOLARMANUFCT
                      - BACKOFFICEREV
                      - COMGROUP
                      - KAM
                      - Salesman
                      - ADMIN
                      - WSADMIN
                      - SOLARADMIN
                      - RETAIL_ADMIN
                      - RETAIL_BOSS
                      - RETAIL_MANAGEMENT
                      - USER
                      - SOLARUSER
                      - RETAIL_SALE
                      - RETAIL_BO
                      - RETAIL_ACCOUNTING
                      - USERBUYING
                      - RETAIL_BUYING
                      - LOGISTICS
                      - RETAIL_LOGISTICS
                      - SOLARDIST
                      - CUSTOMER
                brands:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: "For staff. Default: the caller's default brand."
                email:
                  type: string
                  maxLength: 100
                partnerID:
                  description: "For a partner's user. Default: the caller's company."
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
              required:
                - firstname
                - lastname
                - roles
                - email
              additionalProperties: false
            example:
              email: alex@example.com
              firstname: Alex
              lastname: Example
              roles:
                - SOLARUSER
      security:
        - bearer: []
      x-permission: users.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
              example:
                id: 7
                email: alex@example.com
                firstname: Alex
                lastname: Example
                phone: null
                picture: null
                preferredLanguage: en
                roles:
                  - SOLARUSER
                partner:
                  id: 41
                  name: Example Solar
                brands: []
                status: INVITED
                lastLogin: null
                createdAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/users/{id}:
    get:
      operationId: getUser
      summary: Get a user
      tags:
        - Users
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: users.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
              example:
                id: 7
                email: alex@example.com
                firstname: Alex
                lastname: Example
                phone: null
                picture: null
                preferredLanguage: en
                roles:
                  - SOLARUSER
                partner:
                  id: 41
                  name: Example Solar
                brands: []
                status: INVITED
                lastLogin: null
                createdAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    patch:
      operationId: changeUser
      summary: Change a user's name, roles or brands
      tags:
        - Users
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                firstname:
                  type: string
                  minLength: 1
                  maxLength: 100
                lastname:
                  type: string
                  minLength: 1
                  maxLength: 100
                preferredLanguage:
                  type: string
                  pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                  description: A language without translations falls back to English.
                  examples:
                    - en
                roles:
                  minItems: 1
                  maxItems: 25
                  type: array
                  items:
                    type: string
                    enum:
                      - SYSADMIN
                      - SOLARSYSADMIN
                      - RMANUFCT
                      - SOLARMANUFCT
                      - BACKOFFICEREV
                      - COMGROUP
                      - KAM
                      - Salesman
                      - ADMIN
                      - WSADMIN
                      - SOLARADMIN
                      - RETAIL_ADMIN
                      - RETAIL_BOSS
                      - RETAIL_MANAGEMENT
                      - USER
                      - SOLARUSER
                      - RETAIL_SALE
                      - RETAIL_BO
                      - RETAIL_ACCOUNTING
                      - USERBUYING
                      - RETAIL_BUYING
                      - LOGISTICS
                      - RETAIL_LOGISTICS
                      - SOLARDIST
                      - CUSTOMER
                brands:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: "For staff. Default: the caller's default brand."
              additionalProperties: false
            example:
              roles:
                - SOLARUSER
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: users.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
              example:
                id: 7
                email: alex@example.com
                firstname: Alex
                lastname: Example
                phone: null
                picture: null
                preferredLanguage: en
                roles:
                  - SOLARUSER
                partner:
                  id: 41
                  name: Example Solar
                brands: []
                status: INVITED
                lastLogin: null
                createdAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    delete:
      operationId: removeUser
      summary: Remove a user, and erase their personal data
      tags:
        - Users
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: users.delete
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/users/{id}/invitation:
    post:
      operationId: inviteUserAgain
      summary: Mail a new invitation, which ends the last one
      tags:
        - Users
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: users.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/images:
    post:
      operationId: uploadImage
      summary: Store a PNG, JPEG, WebP or SVG for a record to use
      tags:
        - Files
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: (the file)
      security:
        - bearer: []
      x-permission: profile
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  url:
                    type: string
                    description: Anyone who has it can see the picture
                required:
                  - url
              example:
                url: /-/files/3f7a9c0e5b2d4a61c8e0f1a2b3c4d5e6.webp
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/partners/{id}/brands:
    post:
      operationId: relatePartner
      summary: Relate a partner to another of your brands
      tags:
        - Partners
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                active:
                  type: boolean
                erpnumber:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                erpusage:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                  description: A code from `/v1/utils/tiers`
                endOfContract:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                certifiedOn:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                certifiedUntil:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                  description: Without it, the end follows from `certifiedOn` and the tier
                accountManagerID:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                  description: A member of the brand's staff
                brand:
                  type: string
                  minLength: 1
                  maxLength: 100
              required:
                - brand
              additionalProperties: false
            example:
              brand: default
              erpusage: RCSP_GOLD
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: partners.manage
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartnerRelation"
              example:
                brand: default
                active: true
                erpnumber: "10041"
                erpusage: RCSP_GOLD
                endOfContract: null
                certifiedOn: 2026-05-04
                certifiedUntil: 2028-05-04
                certificationStatus: VALID
                recertificationRequestedAt: null
                accountManager:
                  id: 3
                  name: Sam Example
                  email: sam@example.com
                channels:
                  - id: 1
                    name: Retail
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `partners:write`.
  /v1/partners/{id}/brands/{brand}:
    patch:
      operationId: changePartnerRelation
      summary: Change a partner's tier, contract, certification, account manager or
        activation
      tags:
        - Partners
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                active:
                  type: boolean
                erpnumber:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                erpusage:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                  description: A code from `/v1/utils/tiers`
                endOfContract:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                certifiedOn:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                certifiedUntil:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                  description: Without it, the end follows from `certifiedOn` and the tier
                accountManagerID:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                  description: A member of the brand's staff
              additionalProperties: false
            example:
              erpusage: RCSP_GOLD
              certifiedOn: 2026-05-04
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: string
            maxLength: 100
          example: default
          in: path
          name: brand
          required: true
      security:
        - bearer: []
      x-permission: partners.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartnerRelation"
              example:
                brand: default
                active: true
                erpnumber: "10041"
                erpusage: RCSP_GOLD
                endOfContract: null
                certifiedOn: 2026-05-04
                certifiedUntil: 2028-05-04
                certificationStatus: VALID
                recertificationRequestedAt: null
                accountManager:
                  id: 3
                  name: Sam Example
                  email: sam@example.com
                channels:
                  - id: 1
                    name: Retail
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `partners:write`.
  /v1/partners/{id}/brands/{brand}/recertification:
    post:
      operationId: requestRecertification
      summary: Ask the brand to renew a certification
      tags:
        - Partners
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: string
            maxLength: 100
          example: default
          in: path
          name: brand
          required: true
      security:
        - bearer: []
      x-permission: partners.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartnerRelation"
              example:
                brand: default
                active: true
                erpnumber: "10041"
                erpusage: RCSP_GOLD
                endOfContract: null
                certifiedOn: 2026-05-04
                certifiedUntil: 2028-05-04
                certificationStatus: VALID
                recertificationRequestedAt: 2028-04-03T08:00:00.000Z
                accountManager:
                  id: 3
                  name: Sam Example
                  email: sam@example.com
                channels:
                  - id: 1
                    name: Retail
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `partners:write`.
  /v1/partners/{id}/brands/{brand}/recertification/confirm:
    post:
      operationId: confirmRecertification
      summary: Renew a certification, as the partner asked
      tags:
        - Partners
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                certifiedOn:
                  description: "Default: today"
                  type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
              additionalProperties: false
            example:
              certifiedOn: 2026-05-04
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: string
            maxLength: 100
          example: default
          in: path
          name: brand
          required: true
      security:
        - bearer: []
      x-permission: partners.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartnerRelation"
              example:
                brand: default
                active: true
                erpnumber: "10041"
                erpusage: RCSP_GOLD
                endOfContract: null
                certifiedOn: 2026-05-04
                certifiedUntil: 2028-05-04
                certificationStatus: VALID
                recertificationRequestedAt: null
                accountManager:
                  id: 3
                  name: Sam Example
                  email: sam@example.com
                channels:
                  - id: 1
                    name: Retail
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `partners:write`.
  /v1/partners/{id}/brands/{brand}/recertification/decline:
    post:
      operationId: declineRecertification
      summary: Decline a request for recertification
      tags:
        - Partners
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  minLength: 1
                  maxLength: 2000
                  description: Mailed to the partner
              required:
                - reason
              additionalProperties: false
            example:
              reason: Please attend the training first.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: string
            maxLength: 100
          example: default
          in: path
          name: brand
          required: true
      security:
        - bearer: []
      x-permission: partners.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartnerRelation"
              example:
                brand: default
                active: true
                erpnumber: "10041"
                erpusage: RCSP_GOLD
                endOfContract: null
                certifiedOn: 2026-05-04
                certifiedUntil: 2028-05-04
                certificationStatus: VALID
                recertificationRequestedAt: null
                accountManager:
                  id: 3
                  name: Sam Example
                  email: sam@example.com
                channels:
                  - id: 1
                    name: Retail
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `partners:write`.
  /v1/partners/import:
    post:
      operationId: importPartners
      summary: Create and update up to 20,000 partners from XLSX, CSV or TSV
      tags:
        - Partners
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: (the file)
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Report what would happen, and change nothing
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: false
          description: For new partners whose row names none
        - schema:
            maxItems: 19
            type: array
            items:
              type: string
              maxLength: 300
          in: query
          name: map
          required: false
          description: "`FIELD=COLUMN`, by header or letter; repeat it for each field.
            Without a column, the field is left out."
      security:
        - bearer: []
      x-permission: partners.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartnerImportReport"
              example:
                created: 0
                updated: 1
                unchanged: 0
                rejected:
                  - row: 3
                    code: unknown_tier
                    column: Status
                    value: Glod
                    reason: Status "Glod" is not one of the tiers.
                warnings: []
                changes:
                  - row: 2
                    partnerID: 41
                    displayname: Example Solar
                    erpusage: RCSP_GOLD
                    certifiedUntil: null
                    fields:
                      - erpusage
                headers:
                  - Partner
                  - Status
                columns:
                  - field: displayname
                    column: Partner
                  - field: erpusage
                    column: Status
                unusedColumns: []
                skippedSheets: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `partners:write`.
  /v1/partners:
    get:
      operationId: listPartners
      summary: List a brand's partners
      tags:
        - Partners
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words of the names, town, postcode, VAT number or ERP number
        - schema:
            default: COMPANY_ASC
            type: string
            enum:
              - COMPANY_ASC
              - COMPANY_DESC
              - STREET_ASC
              - STREET_DESC
              - ZIPCODE_ASC
              - ZIPCODE_DESC
              - CITY_ASC
              - CITY_DESC
              - DISTANCE_ASC
              - DISTANCE_DESC
              - BRAND_RANKING_ASC
              - BRAND_RANKING_DESC
              - ERP_NUMBER_ASC
              - ERP_NUMBER_DESC
              - ERP_USAGE_ASC
              - ERP_USAGE_DESC
              - CONTRACT_END_ASC
              - CONTRACT_END_DESC
              - CERTIFICATION_END_ASC
              - CERTIFICATION_END_DESC
              - RECERTIFICATION_REQUEST_ASC
              - RECERTIFICATION_REQUEST_DESC
              - LAST_LOGIN_ASC
              - LAST_LOGIN_DESC
              - CREATED_ASC
              - CREATED_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: boolean
          in: query
          name: active
          required: false
          description: "Only partners whose relation with the brand is active, or is not.
            Default: both."
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              examples:
                - DE
          in: query
          name: countries
          required: false
        - schema:
            type: string
          in: query
          name: near
          required: false
          description: "`lat,lng,radius` in km: partners with their address or any store
            in that circle"
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: tier
          required: false
          description: Any of these codes
        - schema:
            type: string
            enum:
              - PENDING
              - APPROVED
              - REJECTED
          in: query
          name: approval
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: accountManagerID
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: channelID
          required: false
          description: In any of these distribution channels
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: contractEndsFrom
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: contractEndsTo
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - NONE
                - VALID
                - EXPIRING
                - EXPIRED
          in: query
          name: certification
          required: false
        - schema:
            type: boolean
          in: query
          name: recertificationRequested
          required: false
        - schema:
            type: boolean
          in: query
          name: hasUsers
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: minimumLoginDate
          required: false
          description: Someone signed in on this day or later
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: noLoginSince
          required: false
          description: Nobody signed in on this day or later
        - schema:
            type: string
            maxLength: 100
          in: query
          name: erpnumber
          required: false
          description: The partner's, or one of its stores'
      security:
        - bearer: []
      x-permission: partners.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/PartnerOfBrand"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 41
                    orgunitID: 41
                    displayname: Example Solar
                    company: Example Solar GmbH
                    address:
                      street: Musterstraße
                      nr: "1"
                      complement: null
                      zipcode: "10115"
                      city: Berlin
                      state: null
                      country: DE
                      lat: 52.53
                      lng: 13.38
                    phone: +49 30 23125000
                    fax: null
                    email: hello@example.com
                    homepage: https://example.com
                    logo: null
                    legalForm: GmbH
                    managementBody: Alex Example
                    salestaxid: null
                    taxnumber: null
                    crnumber: null
                    crcity: null
                    gln: null
                    contact:
                      firstname: Alex
                      lastname: Example
                    approval: APPROVED
                    firstStore: null
                    storeCount: 0
                    userCount: 1
                    lastLogin: null
                    termsAcceptedAt: null
                    createdAt: 2026-05-04T09:30:00.000Z
                    updatedAt: 2026-05-04T09:30:00.000Z
                    relation:
                      brand: default
                      active: true
                      erpnumber: "10041"
                      erpusage: RCSP_GOLD
                      endOfContract: null
                      certifiedOn: 2026-05-04
                      certifiedUntil: 2028-05-04
                      certificationStatus: VALID
                      recertificationRequestedAt: null
                      accountManager:
                        id: 3
                        name: Sam Example
                        email: sam@example.com
                      channels:
                        - id: 1
                          name: Retail
                    distance: null
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `partners:read` or `partners:write`.
    post:
      operationId: createPartner
      summary: Create an approved partner of a brand
      tags:
        - Partners
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                displayname:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: The name that the company trades under
                company:
                  description: The registered name
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: "null"
                address:
                  type: object
                  properties:
                    street:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    nr:
                      anyOf:
                        - type: string
                          maxLength: 30
                        - type: "null"
                    complement:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    zipcode:
                      anyOf:
                        - type: string
                          maxLength: 20
                        - type: "null"
                    city:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    state:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    country:
                      type: string
                      examples:
                        - DE
                  required:
                    - country
                  additionalProperties: false
                phone:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                fax:
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                email:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                homepage:
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
                logo:
                  anyOf:
                    - type: string
                      pattern: ^\/-\/files\/[0-9a-f]{32}\.\w{3,4}$
                    - type: "null"
                legalForm:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                managementBody:
                  description: Who represents the company
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: "null"
                salestaxid:
                  description: The VAT number; in Australia, the ABN
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                taxnumber:
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                crnumber:
                  description: The number in the commercial register
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                crcity:
                  description: Where that register is kept
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                gln:
                  description: The GS1 Global Location Number
                  anyOf:
                    - type: string
                      maxLength: 13
                    - type: "null"
                contact:
                  anyOf:
                    - type: object
                      properties:
                        salutation:
                          type: string
                          enum:
                            - EMPTY
                            - MR
                            - MS
                        title:
                          anyOf:
                            - type: string
                              maxLength: 50
                            - type: "null"
                        firstname:
                          type: string
                          minLength: 1
                          maxLength: 100
                        lastname:
                          type: string
                          minLength: 1
                          maxLength: 100
                        email:
                          anyOf:
                            - type: string
                              maxLength: 100
                            - type: "null"
                        phone:
                          anyOf:
                            - type: string
                              maxLength: 100
                            - type: "null"
                      required:
                        - firstname
                        - lastname
                      additionalProperties: false
                    - type: "null"
                brand:
                  description: "A brand's slug. Default: the caller's default brand, or the
                    installation's."
                  type: string
                  maxLength: 100
                relation:
                  default: {}
                  type: object
                  properties:
                    active:
                      type: boolean
                    erpnumber:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    erpusage:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                      description: A code from `/v1/utils/tiers`
                    endOfContract:
                      anyOf:
                        - type: string
                          format: date
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                        - type: "null"
                    certifiedOn:
                      anyOf:
                        - type: string
                          format: date
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                        - type: "null"
                    certifiedUntil:
                      anyOf:
                        - type: string
                          format: date
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                        - type: "null"
                      description: Without it, the end follows from `certifiedOn` and the tier
                    accountManagerID:
                      anyOf:
                        - type: integer
                          minimum: 1
                          maximum: 2147483647
                        - type: "null"
                      description: A member of the brand's staff
                  additionalProperties: false
              required:
                - displayname
                - address
              additionalProperties: false
            example:
              displayname: Example Solar
              address:
                zipcode: "10115"
                city: Berlin
                country: DE
              relation:
                erpusage: RCSP_GOLD
                certifiedOn: 2026-05-04
      security:
        - bearer: []
      x-permission: partners.manage
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Partner"
              example:
                id: 41
                orgunitID: 41
                displayname: Example Solar
                company: Example Solar GmbH
                address:
                  street: Musterstraße
                  nr: "1"
                  complement: null
                  zipcode: "10115"
                  city: Berlin
                  state: null
                  country: DE
                  lat: 52.53
                  lng: 13.38
                phone: +49 30 23125000
                fax: null
                email: hello@example.com
                homepage: https://example.com
                logo: null
                legalForm: GmbH
                managementBody: Alex Example
                salestaxid: null
                taxnumber: null
                crnumber: null
                crcity: null
                gln: null
                contact:
                  firstname: Alex
                  lastname: Example
                approval: APPROVED
                firstStore: null
                storeCount: 0
                userCount: 1
                lastLogin: null
                termsAcceptedAt: null
                createdAt: 2026-05-04T09:30:00.000Z
                updatedAt: 2026-05-04T09:30:00.000Z
                relations:
                  - brand: default
                    active: true
                    erpnumber: "10041"
                    erpusage: RCSP_GOLD
                    endOfContract: null
                    certifiedOn: 2026-05-04
                    certifiedUntil: 2028-05-04
                    certificationStatus: VALID
                    recertificationRequestedAt: null
                    accountManager:
                      id: 3
                      name: Sam Example
                      email: sam@example.com
                    channels:
                      - id: 1
                        name: Retail
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `partners:write`.
  /v1/partners/pins:
    get:
      operationId: listPartnerPins
      summary: Place partners on a map, grouped above 2,000
      tags:
        - Partners
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words of the names, town, postcode, VAT number or ERP number
        - schema:
            type: boolean
          in: query
          name: active
          required: false
          description: "Only partners whose relation with the brand is active, or is not.
            Default: both."
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              examples:
                - DE
          in: query
          name: countries
          required: false
        - schema:
            type: string
          in: query
          name: near
          required: false
          description: "`lat,lng,radius` in km: partners with their address or any store
            in that circle"
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: tier
          required: false
          description: Any of these codes
        - schema:
            type: string
            enum:
              - PENDING
              - APPROVED
              - REJECTED
          in: query
          name: approval
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: accountManagerID
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: channelID
          required: false
          description: In any of these distribution channels
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: contractEndsFrom
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: contractEndsTo
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - NONE
                - VALID
                - EXPIRING
                - EXPIRED
          in: query
          name: certification
          required: false
        - schema:
            type: boolean
          in: query
          name: recertificationRequested
          required: false
        - schema:
            type: boolean
          in: query
          name: hasUsers
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: minimumLoginDate
          required: false
          description: Someone signed in on this day or later
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: noLoginSince
          required: false
          description: Nobody signed in on this day or later
        - schema:
            type: string
            maxLength: 100
          in: query
          name: erpnumber
          required: false
          description: The partner's, or one of its stores'
        - schema:
            type: string
          in: query
          name: viewport
          required: false
          description: "`west,south,east,north`; west is greater than east across the
            antimeridian"
      security:
        - bearer: []
      x-permission: partners.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/PartnerPin"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - lat: 52.53
                    lng: 13.38
                    count: 1
                    partnerID: 41
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `partners:read` or `partners:write`.
  /v1/partners/{id}:
    get:
      operationId: getPartner
      summary: Get a partner
      tags:
        - Partners
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: partners.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Partner"
              example:
                id: 41
                orgunitID: 41
                displayname: Example Solar
                company: Example Solar GmbH
                address:
                  street: Musterstraße
                  nr: "1"
                  complement: null
                  zipcode: "10115"
                  city: Berlin
                  state: null
                  country: DE
                  lat: 52.53
                  lng: 13.38
                phone: +49 30 23125000
                fax: null
                email: hello@example.com
                homepage: https://example.com
                logo: null
                legalForm: GmbH
                managementBody: Alex Example
                salestaxid: null
                taxnumber: null
                crnumber: null
                crcity: null
                gln: null
                contact:
                  firstname: Alex
                  lastname: Example
                approval: APPROVED
                firstStore: null
                storeCount: 0
                userCount: 1
                lastLogin: null
                termsAcceptedAt: null
                createdAt: 2026-05-04T09:30:00.000Z
                updatedAt: 2026-05-04T09:30:00.000Z
                relations:
                  - brand: default
                    active: true
                    erpnumber: "10041"
                    erpusage: RCSP_GOLD
                    endOfContract: null
                    certifiedOn: 2026-05-04
                    certifiedUntil: 2028-05-04
                    certificationStatus: VALID
                    recertificationRequestedAt: null
                    accountManager:
                      id: 3
                      name: Sam Example
                      email: sam@example.com
                    channels:
                      - id: 1
                        name: Retail
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `partners:read` or `partners:write`.
    patch:
      operationId: changePartner
      summary: Change a partner's master, contact and legal data
      tags:
        - Partners
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                displayname:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: The name that the company trades under
                company:
                  description: The registered name
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: "null"
                address:
                  type: object
                  properties:
                    street:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    nr:
                      anyOf:
                        - type: string
                          maxLength: 30
                        - type: "null"
                    complement:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    zipcode:
                      anyOf:
                        - type: string
                          maxLength: 20
                        - type: "null"
                    city:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    state:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    country:
                      type: string
                      examples:
                        - DE
                  required:
                    - country
                  additionalProperties: false
                phone:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                fax:
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                email:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                homepage:
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
                logo:
                  anyOf:
                    - type: string
                      pattern: ^\/-\/files\/[0-9a-f]{32}\.\w{3,4}$
                    - type: "null"
                legalForm:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                managementBody:
                  description: Who represents the company
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: "null"
                salestaxid:
                  description: The VAT number; in Australia, the ABN
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                taxnumber:
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                crnumber:
                  description: The number in the commercial register
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                crcity:
                  description: Where that register is kept
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                gln:
                  description: The GS1 Global Location Number
                  anyOf:
                    - type: string
                      maxLength: 13
                    - type: "null"
                contact:
                  anyOf:
                    - type: object
                      properties:
                        salutation:
                          type: string
                          enum:
                            - EMPTY
                            - MR
                            - MS
                        title:
                          anyOf:
                            - type: string
                              maxLength: 50
                            - type: "null"
                        firstname:
                          type: string
                          minLength: 1
                          maxLength: 100
                        lastname:
                          type: string
                          minLength: 1
                          maxLength: 100
                        email:
                          anyOf:
                            - type: string
                              maxLength: 100
                            - type: "null"
                        phone:
                          anyOf:
                            - type: string
                              maxLength: 100
                            - type: "null"
                      required:
                        - firstname
                        - lastname
                      additionalProperties: false
                    - type: "null"
                termsAccepted:
                  type: boolean
                  description: A company's own users must send true to change anything but the
                    logo
              additionalProperties: false
            example:
              phone: +49 30 23125000
              termsAccepted: true
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: partners.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Partner"
              example:
                id: 41
                orgunitID: 41
                displayname: Example Solar
                company: Example Solar GmbH
                address:
                  street: Musterstraße
                  nr: "1"
                  complement: null
                  zipcode: "10115"
                  city: Berlin
                  state: null
                  country: DE
                  lat: 52.53
                  lng: 13.38
                phone: +49 30 23125000
                fax: null
                email: hello@example.com
                homepage: https://example.com
                logo: null
                legalForm: GmbH
                managementBody: Alex Example
                salestaxid: null
                taxnumber: null
                crnumber: null
                crcity: null
                gln: null
                contact:
                  firstname: Alex
                  lastname: Example
                approval: APPROVED
                firstStore: null
                storeCount: 0
                userCount: 1
                lastLogin: null
                termsAcceptedAt: null
                createdAt: 2026-05-04T09:30:00.000Z
                updatedAt: 2026-05-04T09:30:00.000Z
                relations:
                  - brand: default
                    active: true
                    erpnumber: "10041"
                    erpusage: RCSP_GOLD
                    endOfContract: null
                    certifiedOn: 2026-05-04
                    certifiedUntil: 2028-05-04
                    certificationStatus: VALID
                    recertificationRequestedAt: null
                    accountManager:
                      id: 3
                      name: Sam Example
                      email: sam@example.com
                    channels:
                      - id: 1
                        name: Retail
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `partners:write`.
  /v1/distribution-channels:
    get:
      operationId: listChannels
      summary: List a brand's channels, for its staff only
      tags:
        - Distribution channels
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: NAME_ASC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - PARTNERS_ASC
              - PARTNERS_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security:
        - bearer: []
      x-permission: partners.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/DistributionChannel"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 1
                    brand: default
                    name: Retail
                    description: null
                    partnerCount: 2
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `partners:read` or `partners:write`.
    post:
      operationId: createChannel
      summary: Create a channel
      tags:
        - Distribution channels
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                description:
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
                brand:
                  description: "A brand's slug. Default: the caller's default brand, or the
                    installation's."
                  type: string
                  maxLength: 100
              required:
                - name
              additionalProperties: false
            example:
              name: Retail
      security:
        - bearer: []
      x-permission: partners.manage
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DistributionChannel"
              example:
                id: 1
                brand: default
                name: Retail
                description: null
                partnerCount: 0
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `partners:write`.
  /v1/distribution-channels/{id}:
    patch:
      operationId: changeChannel
      summary: Change a channel's name or description
      tags:
        - Distribution channels
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                description:
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
              additionalProperties: false
            example:
              name: Retail
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: partners.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DistributionChannel"
              example:
                id: 1
                brand: default
                name: Retail
                description: null
                partnerCount: 2
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `partners:write`.
    delete:
      operationId: deleteChannel
      summary: Delete a channel, and keep its partners
      tags:
        - Distribution channels
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: partners.manage
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `partners:write`.
  /v1/distribution-channels/{id}/partners:
    post:
      operationId: addPartnersToChannel
      summary: Put partners into a channel
      tags:
        - Distribution channels
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                partnerIDs:
                  minItems: 1
                  maxItems: 1000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
              required:
                - partnerIDs
              additionalProperties: false
            example:
              partnerIDs:
                - 41
                - 43
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: partners.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DistributionChannel"
              example:
                id: 1
                brand: default
                name: Retail
                description: null
                partnerCount: 2
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `partners:write`.
    delete:
      operationId: removePartnersFromChannel
      summary: Take partners out of a channel
      tags:
        - Distribution channels
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                partnerIDs:
                  minItems: 1
                  maxItems: 1000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
              required:
                - partnerIDs
              additionalProperties: false
            example:
              partnerIDs:
                - 41
                - 43
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: partners.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DistributionChannel"
              example:
                id: 1
                brand: default
                name: Retail
                description: null
                partnerCount: 2
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `partners:write`.
  /v1/sign-ups/check:
    post:
      operationId: checkSignUp
      summary: Check the part of a sign-up that is filled in, and store nothing
      tags:
        - Sign-up
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                displayname:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: The name that the company trades under
                company:
                  description: The registered name
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: "null"
                address:
                  type: object
                  properties:
                    street:
                      type: string
                      minLength: 1
                      maxLength: 200
                    nr:
                      anyOf:
                        - type: string
                          maxLength: 30
                        - type: "null"
                    complement:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    zipcode:
                      anyOf:
                        - type: string
                          maxLength: 20
                        - type: "null"
                    city:
                      type: string
                      minLength: 1
                      maxLength: 200
                    state:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    country:
                      type: string
                      examples:
                        - DE
                  required:
                    - street
                    - city
                    - country
                  additionalProperties: false
                phone:
                  type: string
                  maxLength: 100
                fax:
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                email:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                homepage:
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
                legalForm:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                managementBody:
                  description: Who represents the company
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: "null"
                salestaxid:
                  description: The VAT number; in Australia, the ABN
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                taxnumber:
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                crnumber:
                  description: The number in the commercial register
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                crcity:
                  description: Where that register is kept
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                gln:
                  description: The GS1 Global Location Number
                  anyOf:
                    - type: string
                      maxLength: 13
                    - type: "null"
                contact:
                  type: object
                  properties:
                    salutation:
                      type: string
                      enum:
                        - EMPTY
                        - MR
                        - MS
                    title:
                      anyOf:
                        - type: string
                          maxLength: 50
                        - type: "null"
                    firstname:
                      type: string
                      minLength: 1
                      maxLength: 100
                    lastname:
                      type: string
                      minLength: 1
                      maxLength: 100
                    email:
                      description: Gets the code, and becomes the administrator's sign-in
                      type: string
                      maxLength: 100
                    phone:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                  required:
                    - firstname
                    - lastname
                    - email
                  additionalProperties: false
                message:
                  description: For the brand's staff
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: "null"
                language:
                  default: en
                  type: string
                  pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                  description: A language without translations falls back to English.
                  examples:
                    - en
              required:
                - address
              additionalProperties: false
            example:
              displayname: Example Solar
              address:
                street: Beispielweg
                nr: "1"
                zipcode: "10115"
                city: Berlin
                country: DE
              phone: +49 30 23125100
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security: []
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/sign-ups:
    post:
      operationId: signUp
      summary: Sign a company up, which mails a code to its contact
      tags:
        - Sign-up
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                displayname:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: The name that the company trades under
                company:
                  description: The registered name
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: "null"
                address:
                  type: object
                  properties:
                    street:
                      type: string
                      minLength: 1
                      maxLength: 200
                    nr:
                      anyOf:
                        - type: string
                          maxLength: 30
                        - type: "null"
                    complement:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    zipcode:
                      anyOf:
                        - type: string
                          maxLength: 20
                        - type: "null"
                    city:
                      type: string
                      minLength: 1
                      maxLength: 200
                    state:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    country:
                      type: string
                      examples:
                        - DE
                  required:
                    - street
                    - city
                    - country
                  additionalProperties: false
                phone:
                  type: string
                  maxLength: 100
                fax:
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                email:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                homepage:
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
                legalForm:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                managementBody:
                  description: Who represents the company
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: "null"
                salestaxid:
                  description: The VAT number; in Australia, the ABN
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                taxnumber:
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                crnumber:
                  description: The number in the commercial register
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                crcity:
                  description: Where that register is kept
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                gln:
                  description: The GS1 Global Location Number
                  anyOf:
                    - type: string
                      maxLength: 13
                    - type: "null"
                contact:
                  type: object
                  properties:
                    salutation:
                      type: string
                      enum:
                        - EMPTY
                        - MR
                        - MS
                    title:
                      anyOf:
                        - type: string
                          maxLength: 50
                        - type: "null"
                    firstname:
                      type: string
                      minLength: 1
                      maxLength: 100
                    lastname:
                      type: string
                      minLength: 1
                      maxLength: 100
                    email:
                      description: Gets the code, and becomes the administrator's sign-in
                      type: string
                      maxLength: 100
                    phone:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                  required:
                    - firstname
                    - lastname
                    - email
                  additionalProperties: false
                message:
                  description: For the brand's staff
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: "null"
                language:
                  default: en
                  type: string
                  pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                  description: A language without translations falls back to English.
                  examples:
                    - en
                termsAccepted:
                  type: boolean
                  enum:
                    - true
                privacyAccepted:
                  type: boolean
                  enum:
                    - true
                captcha:
                  type: string
                  minLength: 1
                  maxLength: 8000
                  description: "ALTCHA: Base64 of the JSON `{ challenge, solution }`. reCAPTCHA
                    v3: the token. Each counts once."
              required:
                - displayname
                - address
                - phone
                - contact
                - termsAccepted
                - privacyAccepted
                - captcha
              additionalProperties: false
            example:
              displayname: Example Solar
              address:
                street: Beispielweg
                nr: "1"
                zipcode: "10115"
                city: Berlin
                country: DE
              phone: +49 30 23125100
              contact:
                firstname: Alex
                lastname: Example
                email: alex@example.com
              termsAccepted: true
              privacyAccepted: true
              captcha: eyJjaGFsbGVuZ2Ui…
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security: []
      responses:
        "202":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  token:
                    type: string
                    description: Names this sign-up when it is confirmed
                  expiresIn:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                    description: Seconds
                required:
                  - token
                  - expiresIn
              example:
                token: q3Zr…
                expiresIn: 1800
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/sign-ups/confirm:
    post:
      operationId: confirmSignUp
      summary: Enter the mailed code, which hands the sign-up to the brand's staff
      tags:
        - Sign-up
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token:
                  type: string
                  minLength: 1
                  maxLength: 200
                code:
                  type: string
                  minLength: 1
                  maxLength: 20
              required:
                - token
                - code
              additionalProperties: false
            example:
              token: q3Zr…
              code: "482913"
      security: []
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  orgunitID:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                  approval:
                    type: string
                    enum:
                      - PENDING
                required:
                  - orgunitID
                  - approval
              example:
                orgunitID: 57
                approval: PENDING
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/take-over-invitations:
    post:
      operationId: inviteToTakeOver
      summary: Invite dealers to take over their listings
      tags:
        - Approvals
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                orgunitIDs:
                  minItems: 1
                  maxItems: 1000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                  description: Stores or partners
                email:
                  description: For a single dealer, in place of the dealer's own address
                  type: string
                  maxLength: 100
                language:
                  description: "Default: the language of each dealer's country"
                  type: string
                  pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                  examples:
                    - en
                resend:
                  default: false
                  description: Replace invitations that are still open, which ends their links
                  type: boolean
                dryRun:
                  default: false
                  description: Give the results, but send nothing
                  type: boolean
              required:
                - orgunitIDs
              additionalProperties: false
            example:
              orgunitIDs:
                - 42
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security:
        - bearer: []
      x-permission: partners.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/TakeOverResult"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - orgunitID: 42
                    displayname: Example Solar
                    email: shop@example.com
                    result: INVITED
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `partners:write`.
  /v1/take-over-invitations/check:
    post:
      operationId: checkTakeOver
      summary: Ask what an invitation is for, without using it up
      tags:
        - Approvals
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token:
                  type: string
                  minLength: 1
                  maxLength: 200
              required:
                - token
              additionalProperties: false
            example:
              token: q3Zr…
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TakeOverOffer"
              example:
                displayname: Example Solar
                email: shop@example.com
                brand: default
                brandName: Dealerhub
                language: de
                stores:
                  - displayname: Example Solar
                    address: Beispielweg 1, 10115 Berlin
                storeCount: 1
                links:
                  privacy: https://example.com/privacy
                  terms: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/take-over-invitations/accept:
    post:
      operationId: acceptTakeOver
      summary: Become the administrator of an invited dealer's company
      tags:
        - Approvals
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token:
                  type: string
                  minLength: 1
                  maxLength: 200
                firstname:
                  type: string
                  minLength: 1
                  maxLength: 100
                lastname:
                  type: string
                  minLength: 1
                  maxLength: 100
                password:
                  type: string
                  maxLength: 200
                  description: At least 8 characters, with a capital, a small letter, a digit and
                    another sign
                language:
                  description: "Default: the language of the invitation"
                  type: string
                  pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                  examples:
                    - en
                termsAccepted:
                  type: boolean
                  enum:
                    - true
              required:
                - token
                - firstname
                - lastname
                - password
                - termsAccepted
              additionalProperties: false
            example:
              token: q3Zr…
              firstname: Alex
              lastname: Example
              password: Four-classes-8
              termsAccepted: true
      security: []
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  username:
                    type: string
                required:
                  - username
              example:
                username: shop@example.com
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/approvals:
    get:
      operationId: listApprovals
      summary: List sign-ups and self-registered stores
      tags:
        - Approvals
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: SUBMITTED_ASC
            type: string
            enum:
              - SUBMITTED_ASC
              - SUBMITTED_DESC
              - NAME_ASC
              - NAME_DESC
              - CITY_ASC
              - CITY_DESC
              - DECIDED_ASC
              - DECIDED_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "Default: all of the caller's brands"
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - PENDING
                - APPROVED
                - REJECTED
          in: query
          name: status
          required: false
        - schema:
            type: string
            enum:
              - PARTNER
              - STORE
          in: query
          name: kind
          required: false
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: false
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Approval"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - orgunitID: 57
                    kind: PARTNER
                    brand: default
                    displayname: Example Solar
                    city: Berlin
                    country: DE
                    contact:
                      firstname: Alex
                      lastname: Example
                      email: alex@example.com
                      emailVerified: true
                      phone: +49 30 23125100
                      language: de
                    message: null
                    hasPin: null
                    submittedAt: 2026-05-04T09:30:00.000Z
                    accepted:
                      privacyUrl: https://example.com/privacy
                      termsUrl: https://example.com/terms
                      termsVersion: 1
                    status: PENDING
                    decidedAt: null
                    decidedBy: null
                    reason: null
                    mergedInto: null
                    access: null
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/approvals/{orgunitID}:
    get:
      operationId: getApproval
      summary: Get a sign-up or a self-registered store
      tags:
        - Approvals
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: orgunitID
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ApprovalDetails"
              example:
                orgunitID: 57
                kind: PARTNER
                brand: default
                displayname: Example Solar
                city: Berlin
                country: DE
                contact:
                  firstname: Alex
                  lastname: Example
                  email: alex@example.com
                  emailVerified: true
                  phone: +49 30 23125100
                  language: de
                message: null
                hasPin: null
                submittedAt: 2026-05-04T09:30:00.000Z
                accepted:
                  privacyUrl: https://example.com/privacy
                  termsUrl: https://example.com/terms
                  termsVersion: 1
                status: PENDING
                decidedAt: null
                decidedBy: null
                reason: null
                mergedInto: null
                access: null
                orgunit:
                  orgunitID: 57
                  kind: PARTNER
                  displayname: Example Solar
                  address:
                    street: Beispielweg
                    nr: "1"
                    zipcode: "10115"
                    city: Berlin
                    country: DE
                    lat: 52.53
                    lng: 13.38
                  email: shop@example.com
                  phone: +49 30 23125100
                  homepage: https://example.com
                  description: null
                  erpnumber: null
                  leadCount: 0
                  partner:
                    id: 57
                    displayname: Example Solar
                    company: Example Solar GmbH
                    legalForm: GmbH
                    managementBody: null
                    salestaxid: null
                    taxnumber: null
                    crnumber: null
                    crcity: null
                    tier: null
                    active: true
                    storeCount: 0
                    userCount: 0
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/approvals/{orgunitID}/matches:
    get:
      operationId: listApprovalMatches
      summary: List the dealers that a newcomer may be
      tags:
        - Approvals
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: orgunitID
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ApprovalMatch"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - orgunitID: 42
                    kind: STORE
                    displayname: Example Solar
                    address:
                      street: Beispielweg
                      nr: "1"
                      zipcode: "10115"
                      city: Berlin
                      country: DE
                      lat: 52.53
                      lng: 13.38
                    email: shop@example.com
                    phone: +49 30 23125100
                    homepage: https://example.com
                    description: null
                    erpnumber: DE-1001
                    leadCount: 3
                    partner:
                      id: 41
                      displayname: Example Solar
                      company: Example Solar GmbH
                      legalForm: GmbH
                      managementBody: null
                      salestaxid: null
                      taxnumber: null
                      crnumber: null
                      crcity: null
                      tier: null
                      active: true
                      storeCount: 1
                      userCount: 0
                    reasons:
                      - PHONE
                      - ADDRESS
                      - NAME
                    distance: 0.4
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/approvals/{orgunitID}/approve:
    post:
      operationId: approveNewcomer
      summary: Approve, perhaps merging into a known dealer
      tags:
        - Approvals
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                tier:
                  description: "A tier's code. Needs `partners.manage`. Default: the company keeps
                    its tier."
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                mergeInto:
                  description: An approved store or partner of the brand, which is kept
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                giveAccess:
                  description: "Make the contact the company's administrator. Default: true, but a
                    merge into a company that has users must state it."
                  type: boolean
              additionalProperties: false
            example:
              tier: RCSP_SILVER
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: orgunitID
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ApprovalDetails"
              example:
                orgunitID: 57
                kind: PARTNER
                brand: default
                displayname: Example Solar
                city: Berlin
                country: DE
                contact:
                  firstname: Alex
                  lastname: Example
                  email: alex@example.com
                  emailVerified: true
                  phone: +49 30 23125100
                  language: de
                message: null
                hasPin: null
                submittedAt: 2026-05-04T09:30:00.000Z
                accepted:
                  privacyUrl: https://example.com/privacy
                  termsUrl: https://example.com/terms
                  termsVersion: 1
                status: APPROVED
                decidedAt: 2026-05-05T08:00:00.000Z
                decidedBy:
                  id: 3
                  name: Kim Example
                reason: null
                mergedInto: null
                access: INVITED
                orgunit:
                  orgunitID: 57
                  kind: PARTNER
                  displayname: Example Solar
                  address:
                    street: Beispielweg
                    nr: "1"
                    zipcode: "10115"
                    city: Berlin
                    country: DE
                    lat: 52.53
                    lng: 13.38
                  email: shop@example.com
                  phone: +49 30 23125100
                  homepage: https://example.com
                  description: null
                  erpnumber: null
                  leadCount: 0
                  partner:
                    id: 57
                    displayname: Example Solar
                    company: Example Solar GmbH
                    legalForm: GmbH
                    managementBody: null
                    salestaxid: null
                    taxnumber: null
                    crnumber: null
                    crcity: null
                    tier: null
                    active: true
                    storeCount: 0
                    userCount: 0
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/approvals/{orgunitID}/reject:
    post:
      operationId: rejectNewcomer
      summary: Reject, and mail the reason
      tags:
        - Approvals
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  minLength: 1
                  maxLength: 2000
                  description: Mailed to the contact
              required:
                - reason
              additionalProperties: false
            example:
              reason: We do not supply your region yet.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: orgunitID
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ApprovalDetails"
              example:
                orgunitID: 57
                kind: PARTNER
                brand: default
                displayname: Example Solar
                city: Berlin
                country: DE
                contact:
                  firstname: Alex
                  lastname: Example
                  email: alex@example.com
                  emailVerified: true
                  phone: +49 30 23125100
                  language: de
                message: null
                hasPin: null
                submittedAt: 2026-05-04T09:30:00.000Z
                accepted:
                  privacyUrl: https://example.com/privacy
                  termsUrl: https://example.com/terms
                  termsVersion: 1
                status: REJECTED
                decidedAt: 2026-05-05T08:00:00.000Z
                decidedBy:
                  id: 3
                  name: Kim Example
                reason: We do not supply your region yet.
                mergedInto: null
                access: null
                orgunit:
                  orgunitID: 57
                  kind: PARTNER
                  displayname: Example Solar
                  address:
                    street: Beispielweg
                    nr: "1"
                    zipcode: "10115"
                    city: Berlin
                    country: DE
                    lat: 52.53
                    lng: 13.38
                  email: shop@example.com
                  phone: +49 30 23125100
                  homepage: https://example.com
                  description: null
                  erpnumber: null
                  leadCount: 0
                  partner:
                    id: 57
                    displayname: Example Solar
                    company: Example Solar GmbH
                    legalForm: GmbH
                    managementBody: null
                    salestaxid: null
                    taxnumber: null
                    crnumber: null
                    crcity: null
                    tier: null
                    active: true
                    storeCount: 0
                    userCount: 0
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/stores:
    get:
      operationId: listStores
      summary: List stores, listed or not
      tags:
        - Stores
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words of the name and address, or a whole ERP number or id
        - schema:
            default: NAME_ASC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - COMPANY_ASC
              - COMPANY_DESC
              - STREET_ASC
              - STREET_DESC
              - ZIPCODE_ASC
              - ZIPCODE_DESC
              - CITY_ASC
              - CITY_DESC
              - DISTANCE_ASC
              - DISTANCE_DESC
              - ID_ASC
              - ID_DESC
              - ERP_NUMBER_ASC
              - ERP_NUMBER_DESC
              - ERP_USAGE_ASC
              - ERP_USAGE_DESC
              - CONTRACT_END_ASC
              - CONTRACT_END_DESC
              - CREATED_ASC
              - CREATED_DESC
              - LAST_LOGIN_ASC
              - LAST_LOGIN_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand."
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: partnerID
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              examples:
                - DE
          in: query
          name: countries
          required: false
        - schema:
            type: string
          in: query
          name: near
          required: false
          description: "`lat,lng,radius` in km. The order `DISTANCE` needs it."
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: tier
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: channelID
          required: false
          description: "For staff: of partners in any of these distribution channels"
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: categories
          required: false
          description: Any of these, or of those below them
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: services
          required: false
          description: All of these
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - IMPORT
                - SELF_REGISTRATION
                - PORTAL
                - DEMO
          in: query
          name: source
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - PENDING
                - APPROVED
                - REJECTED
          in: query
          name: approval
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - exact
                - address
                - street
                - postcode
                - city
                - approximate
                - none
          in: query
          name: precision
          required: false
        - schema:
            type: boolean
          in: query
          name: listed
          required: false
        - schema:
            type: boolean
          in: query
          name: hidden
          required: false
          description: Hidden by the brand's staff, or dropped from its store list
        - schema:
            type: boolean
          in: query
          name: visible
          required: false
        - schema:
            type: boolean
          in: query
          name: active
          required: false
          description: Whether the partner's relation with the brand is active
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: contractEndsTo
          required: false
      security:
        - bearer: []
      x-permission: stores.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Store"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 42
                    orgunitID: 42
                    displayname: Example Solar
                    brand: default
                    erpnumber: D-1001
                    partner:
                      id: 41
                      name: Example Solar
                    address:
                      street: Beispielweg
                      nr: "1"
                      complement: null
                      zipcode: "10115"
                      city: Berlin
                      state: null
                      country: DE
                      lat: 52.532
                      lng: 13.386
                    precision: exact
                    timeZone: Europe/Berlin
                    distance: null
                    phone: +49 30 23125000
                    email: shop@example.com
                    homepage: https://example.com
                    description: null
                    image: null
                    categories:
                      - ELECTRO
                    services:
                      - DELIVERYSERVICE
                    openingtimes:
                      - dayOfWeek: 1
                        openingHour: 9
                        openingMinutes: 0
                        closingHour: 18
                        closingMinutes: 30
                    closedDates:
                      - 12-25
                    hoursNote: null
                    visible: true
                    hidden: false
                    listed: true
                    failedRules: []
                    approval: APPROVED
                    source: PORTAL
                    shared: false
                    erpusage: RCSP_GOLD
                    endOfContract: 2027-12-31
                    lastLogin: null
                    leadCount: 3
                    createdAt: 2026-05-04T09:30:00.000Z
                    updatedAt: 2026-05-04T09:30:00.000Z
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:read` or `stores:write`.
    post:
      operationId: addStore
      summary: Add a store, which is approved at once
      tags:
        - Stores
      description: >-
        Without a pin, it is placed by its address. If that fits no single
        place, it is not listed.


        An API key needs the scope `stores:write`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                displayname:
                  type: string
                  minLength: 1
                  maxLength: 200
                address:
                  type: object
                  properties:
                    street:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    nr:
                      anyOf:
                        - type: string
                          maxLength: 30
                        - type: "null"
                    complement:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    zipcode:
                      anyOf:
                        - type: string
                          maxLength: 20
                        - type: "null"
                    city:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    state:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    country:
                      type: string
                      examples:
                        - DE
                    lat:
                      description: With `lng`, an exact pin. Null places the store by its address.
                      anyOf:
                        - type: number
                          minimum: -90
                          maximum: 90
                        - type: "null"
                    lng:
                      anyOf:
                        - type: number
                          minimum: -180
                          maximum: 180
                        - type: "null"
                  required:
                    - country
                  additionalProperties: false
                phone:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                email:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                homepage:
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
                description:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: "null"
                image:
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
                  description: A url from `POST /v1/images`, or a web address
                categories:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Codes from `/v1/utils/categories`
                services:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Codes from `/v1/utils/services`
                openingtimes:
                  maxItems: 70
                  type: array
                  items:
                    $ref: "#/components/schemas/OpeningTimeInput"
                closedDates:
                  maxItems: 1000
                  type: array
                  items:
                    type: string
                    pattern: ^(\d{4}-)?\d{2}-\d{2}$
                    description: "`YYYY-MM-DD` once, or `MM-DD` every year"
                hoursNote:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: "null"
                visible:
                  type: boolean
                productIDs:
                  maxItems: 10000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                classOfGoodsIDs:
                  maxItems: 1000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                erpnumber:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                  description: Needs `stores.manage`
                partnerID:
                  description: "Default: the caller's company; for staff, a new partner of the
                    store's name"
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
              required:
                - displayname
                - address
              additionalProperties: false
            example:
              displayname: Example Solar
              address:
                street: Beispielweg
                nr: "1"
                zipcode: "10115"
                city: Berlin
                country: DE
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand."
      security:
        - bearer: []
      x-permission: stores.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreWithGoods"
              example:
                id: 42
                orgunitID: 42
                displayname: Example Solar
                brand: default
                erpnumber: D-1001
                partner:
                  id: 41
                  name: Example Solar
                address:
                  street: Beispielweg
                  nr: "1"
                  complement: null
                  zipcode: "10115"
                  city: Berlin
                  state: null
                  country: DE
                  lat: 52.532
                  lng: 13.386
                precision: exact
                timeZone: Europe/Berlin
                distance: null
                phone: +49 30 23125000
                email: shop@example.com
                homepage: https://example.com
                description: null
                image: null
                categories:
                  - ELECTRO
                services:
                  - DELIVERYSERVICE
                openingtimes:
                  - dayOfWeek: 1
                    openingHour: 9
                    openingMinutes: 0
                    closingHour: 18
                    closingMinutes: 30
                closedDates:
                  - 12-25
                hoursNote: null
                visible: true
                hidden: false
                listed: true
                failedRules: []
                approval: APPROVED
                source: PORTAL
                shared: false
                erpusage: RCSP_GOLD
                endOfContract: 2027-12-31
                lastLogin: null
                leadCount: 3
                createdAt: 2026-05-04T09:30:00.000Z
                updatedAt: 2026-05-04T09:30:00.000Z
                productIDs:
                  - 7
                classOfGoodsIDs: []
                products:
                  - id: 7
                    name: Kettle One
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/stores/pins:
    get:
      operationId: listStorePins
      summary: List the pins of stores, for a map
      tags:
        - Stores
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand."
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words of the name and address, or a whole ERP number or id
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: partnerID
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              examples:
                - DE
          in: query
          name: countries
          required: false
        - schema:
            type: string
          in: query
          name: near
          required: false
          description: "`lat,lng,radius` in km. The order `DISTANCE` needs it."
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: tier
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: channelID
          required: false
          description: "For staff: of partners in any of these distribution channels"
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: categories
          required: false
          description: Any of these, or of those below them
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: services
          required: false
          description: All of these
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - IMPORT
                - SELF_REGISTRATION
                - PORTAL
                - DEMO
          in: query
          name: source
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - PENDING
                - APPROVED
                - REJECTED
          in: query
          name: approval
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - exact
                - address
                - street
                - postcode
                - city
                - approximate
                - none
          in: query
          name: precision
          required: false
        - schema:
            type: boolean
          in: query
          name: listed
          required: false
        - schema:
            type: boolean
          in: query
          name: hidden
          required: false
          description: Hidden by the brand's staff, or dropped from its store list
        - schema:
            type: boolean
          in: query
          name: visible
          required: false
        - schema:
            type: boolean
          in: query
          name: active
          required: false
          description: Whether the partner's relation with the brand is active
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: contractEndsTo
          required: false
        - schema:
            type: string
          in: query
          name: viewport
          required: false
          description: "`west,south,east,north`; west is greater than east across the
            antimeridian"
      security:
        - bearer: []
      x-permission: stores.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/StorePin"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - lat: 52.532
                    lng: 13.386
                    count: 1
                    storeID: 42
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:read` or `stores:write`.
  /v1/stores/counts:
    get:
      operationId: countStores
      summary: Count stores and rough pins by country
      tags:
        - Stores
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand."
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words of the name and address, or a whole ERP number or id
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: partnerID
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              examples:
                - DE
          in: query
          name: countries
          required: false
        - schema:
            type: string
          in: query
          name: near
          required: false
          description: "`lat,lng,radius` in km. The order `DISTANCE` needs it."
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: tier
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: channelID
          required: false
          description: "For staff: of partners in any of these distribution channels"
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: categories
          required: false
          description: Any of these, or of those below them
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              maxLength: 100
          in: query
          name: services
          required: false
          description: All of these
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - IMPORT
                - SELF_REGISTRATION
                - PORTAL
                - DEMO
          in: query
          name: source
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - PENDING
                - APPROVED
                - REJECTED
          in: query
          name: approval
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - exact
                - address
                - street
                - postcode
                - city
                - approximate
                - none
          in: query
          name: precision
          required: false
        - schema:
            type: boolean
          in: query
          name: listed
          required: false
        - schema:
            type: boolean
          in: query
          name: hidden
          required: false
          description: Hidden by the brand's staff, or dropped from its store list
        - schema:
            type: boolean
          in: query
          name: visible
          required: false
        - schema:
            type: boolean
          in: query
          name: active
          required: false
          description: Whether the partner's relation with the brand is active
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: contractEndsTo
          required: false
      security:
        - bearer: []
      x-permission: stores.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/StoreCount"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - country: DE
                    total: 420
                    listed: 398
                    byPostcode: 31
                    byTown: 12
                    withoutPin: 2
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:read` or `stores:write`.
  /v1/stores/{id}:
    get:
      operationId: getStoreRecord
      summary: Get a store
      tags:
        - Stores
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the first of the caller's that has the
            store."
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreWithGoods"
              example:
                id: 42
                orgunitID: 42
                displayname: Example Solar
                brand: default
                erpnumber: D-1001
                partner:
                  id: 41
                  name: Example Solar
                address:
                  street: Beispielweg
                  nr: "1"
                  complement: null
                  zipcode: "10115"
                  city: Berlin
                  state: null
                  country: DE
                  lat: 52.532
                  lng: 13.386
                precision: exact
                timeZone: Europe/Berlin
                distance: null
                phone: +49 30 23125000
                email: shop@example.com
                homepage: https://example.com
                description: null
                image: null
                categories:
                  - ELECTRO
                services:
                  - DELIVERYSERVICE
                openingtimes:
                  - dayOfWeek: 1
                    openingHour: 9
                    openingMinutes: 0
                    closingHour: 18
                    closingMinutes: 30
                closedDates:
                  - 12-25
                hoursNote: null
                visible: true
                hidden: false
                listed: true
                failedRules: []
                approval: APPROVED
                source: PORTAL
                shared: false
                erpusage: RCSP_GOLD
                endOfContract: 2027-12-31
                lastLogin: null
                leadCount: 3
                createdAt: 2026-05-04T09:30:00.000Z
                updatedAt: 2026-05-04T09:30:00.000Z
                productIDs:
                  - 7
                classOfGoodsIDs: []
                products:
                  - id: 7
                    name: Kettle One
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:read` or `stores:write`.
    patch:
      operationId: changeStore
      summary: Change a store
      tags:
        - Stores
      description: >-
        A changed address gets a new pin, unless it comes with an exact one. The
        time zone follows.


        An API key needs the scope `stores:write`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                displayname:
                  type: string
                  minLength: 1
                  maxLength: 200
                address:
                  type: object
                  properties:
                    street:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    nr:
                      anyOf:
                        - type: string
                          maxLength: 30
                        - type: "null"
                    complement:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    zipcode:
                      anyOf:
                        - type: string
                          maxLength: 20
                        - type: "null"
                    city:
                      anyOf:
                        - type: string
                          maxLength: 200
                        - type: "null"
                    state:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    country:
                      type: string
                      examples:
                        - DE
                    lat:
                      description: With `lng`, an exact pin. Null places the store by its address.
                      anyOf:
                        - type: number
                          minimum: -90
                          maximum: 90
                        - type: "null"
                    lng:
                      anyOf:
                        - type: number
                          minimum: -180
                          maximum: 180
                        - type: "null"
                  additionalProperties: false
                phone:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                email:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                homepage:
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
                description:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: "null"
                image:
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
                  description: A url from `POST /v1/images`, or a web address
                categories:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Codes from `/v1/utils/categories`
                services:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Codes from `/v1/utils/services`
                openingtimes:
                  maxItems: 70
                  type: array
                  items:
                    $ref: "#/components/schemas/OpeningTimeInput"
                closedDates:
                  maxItems: 1000
                  type: array
                  items:
                    type: string
                    pattern: ^(\d{4}-)?\d{2}-\d{2}$
                    description: "`YYYY-MM-DD` once, or `MM-DD` every year"
                hoursNote:
                  anyOf:
                    - type: string
                      maxLength: 2000
                    - type: "null"
                visible:
                  type: boolean
                productIDs:
                  maxItems: 10000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                classOfGoodsIDs:
                  maxItems: 1000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                erpnumber:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                  description: Needs `stores.manage`
                partnerID:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                  description: Changing it needs `stores.manage`. The leads go with the store.
              additionalProperties: false
            example:
              address:
                lat: 52.532
                lng: 13.386
              visible: true
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the first of the caller's that has the
            store."
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreWithGoods"
              example:
                id: 42
                orgunitID: 42
                displayname: Example Solar
                brand: default
                erpnumber: D-1001
                partner:
                  id: 41
                  name: Example Solar
                address:
                  street: Beispielweg
                  nr: "1"
                  complement: null
                  zipcode: "10115"
                  city: Berlin
                  state: null
                  country: DE
                  lat: 52.532
                  lng: 13.386
                precision: exact
                timeZone: Europe/Berlin
                distance: null
                phone: +49 30 23125000
                email: shop@example.com
                homepage: https://example.com
                description: null
                image: null
                categories:
                  - ELECTRO
                services:
                  - DELIVERYSERVICE
                openingtimes:
                  - dayOfWeek: 1
                    openingHour: 9
                    openingMinutes: 0
                    closingHour: 18
                    closingMinutes: 30
                closedDates:
                  - 12-25
                hoursNote: null
                visible: true
                hidden: false
                listed: true
                failedRules: []
                approval: APPROVED
                source: PORTAL
                shared: false
                erpusage: RCSP_GOLD
                endOfContract: 2027-12-31
                lastLogin: null
                leadCount: 3
                createdAt: 2026-05-04T09:30:00.000Z
                updatedAt: 2026-05-04T09:30:00.000Z
                productIDs:
                  - 7
                classOfGoodsIDs: []
                products:
                  - id: 7
                    name: Kettle One
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteStore
      summary: Delete a store
      tags:
        - Stores
      description: >-
        A store with leads is refused until a parameter says what becomes of
        them.


        An API key needs the scope `stores:write`.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: moveLeadsToID
          required: false
          description: Another store of the same partner, which takes over the store's leads
        - schema:
            type: boolean
          in: query
          name: deleteLeads
          required: false
          description: Delete the leads too. Needs `leads.write`.
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/stores/{id}/listings:
    get:
      operationId: listStoreListings
      summary: Check every listing rule for a store's brands
      tags:
        - Stores
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/StoreListing"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - brand:
                      slug: default
                      name: Dealerhub
                    listed: false
                    checks:
                      - rule: VISIBLE
                        passed: false
                        until: null
                      - rule: CONTRACT
                        passed: true
                        until: 2027-12-31T23:00:00.000Z
                    accountManager:
                      name: Alex Example
                      email: alex@example.com
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:read` or `stores:write`.
  /v1/stores/hide:
    post:
      operationId: hideStores
      summary: Take stores off one brand's locator, whatever partners and imports say
      tags:
        - Stores
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 1000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
              required:
                - ids
              additionalProperties: false
            example:
              ids:
                - 42
                - 44
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand."
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/stores/restore:
    post:
      operationId: restoreStores
      summary: Undo a hide by staff, or by a sync of the store list
      tags:
        - Stores
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 1000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
              required:
                - ids
              additionalProperties: false
            example:
              ids:
                - 42
                - 44
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand."
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/stores/merge:
    post:
      operationId: mergeStores
      summary: Make one store of duplicates
      tags:
        - Stores
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                keepID:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                ids:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                  description: The others
              required:
                - keepID
                - ids
              additionalProperties: false
            example:
              keepID: 42
              ids:
                - 44
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/stores/delete:
    post:
      operationId: deleteStores
      summary: Delete several stores
      tags:
        - Stores
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 1000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                moveLeadsToID:
                  description: Another store of the same partner, which takes over the store's
                    leads
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                deleteLeads:
                  description: Delete the leads too. Needs `leads.write`.
                  type: boolean
              required:
                - ids
              additionalProperties: false
            example:
              ids:
                - 44
                - 46
              moveLeadsToID: 42
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/store-placements:
    post:
      operationId: placeStoresAgain
      summary: Look up rough and missing pins again
      tags:
        - Stores
      description: >-
        It runs in the background, ends the brand's earlier run, and never moves
        an exact pin.


        Not for partners' keys. A brand's key needs the scope `stores:write`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                country:
                  anyOf:
                    - type: string
                      examples:
                        - DE
                    - type: "null"
              additionalProperties: false
            example:
              country: DE
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand."
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "202":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StorePlacement"
              example:
                id: 3
                country: DE
                total: 420
                done: 0
                moved: 0
                failed: 0
                createdAt: 2026-05-04T09:30:00.000Z
                finishedAt: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listStorePlacements
      summary: List those runs, newest first
      tags:
        - Stores
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand."
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 100
          in: query
          name: limit
          required: false
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/StorePlacement"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 3
                    country: DE
                    total: 420
                    done: 0
                    moved: 0
                    failed: 0
                    createdAt: 2026-05-04T09:30:00.000Z
                    finishedAt: null
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/postcode-tables:
    get:
      operationId: listPostcodeTables
      summary: List the countries that have postcodes
      tags:
        - Places
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/PostcodeTable"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - country: DE
                    postcodes: 8172
                    loadedAt: 2026-05-04T09:30:00.000Z
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
    post:
      operationId: uploadPostcodes
      summary: Load postcodes from a GeoNames .txt or .zip
      tags:
        - Places
      description: |-
        Only those who work for every brand may replace a table in this way.

        Not for partners' keys. A brand's key needs the scope `stores:write`.
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: (the file)
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PostcodeReport"
              example:
                countries:
                  - country: DE
                    postcodes: 8172
                    rows: 16477
                skipped: 0
                faults: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/postcode-tables/download:
    post:
      operationId: downloadPostcodes
      summary: Load a country's postcodes from GeoNames
      tags:
        - Places
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                country:
                  type: string
                  examples:
                    - DE
              required:
                - country
              additionalProperties: false
            example:
              country: DE
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PostcodeReport"
              example:
                countries:
                  - country: DE
                    postcodes: 8172
                    rows: 16477
                skipped: 0
                faults: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/leads:
    get:
      operationId: listLeads
      summary: List leads
      tags:
        - Leads
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: CREATED_DESC
            type: string
            enum:
              - CREATED_ASC
              - CREATED_DESC
              - UPDATED_ASC
              - UPDATED_DESC
              - NAME_ASC
              - NAME_DESC
              - STATUS_ASC
              - STATUS_DESC
              - STORE_ASC
              - STORE_DESC
              - RESPONSE_TIME_ASC
              - RESPONSE_TIME_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's brands."
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - NEW
                - CONTACTED
                - WON
                - LOST
          in: query
          name: status
          required: false
        - schema:
            type: boolean
          in: query
          name: answered
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: partnerID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: storeID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: assigneeID
          required: false
        - schema:
            type: boolean
          in: query
          name: assigned
          required: false
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: false
          description: The store's country
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: from
          required: false
          description: The first day of arrival, in UTC
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: to
          required: false
          description: The last day of arrival, in UTC
        - schema:
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
          in: query
          name: updatedSince
          required: false
          description: Created or changed at this instant or later
      security:
        - bearer: []
      x-permission: leads.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Lead"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 1
                    version: 3
                    createdAt: 2026-05-04T09:30:00.000Z
                    updatedAt: 2026-05-05T08:20:00.000Z
                    status: CONTACTED
                    salutation: EMPTY
                    firstname: Alex
                    lastname: Example
                    email: alex@example.com
                    phone: null
                    language: en
                    message: Could you call me about a quote?
                    brand: default
                    store:
                      id: 42
                      name: Example Solar
                      city: Berlin
                      country: DE
                    partner:
                      id: 41
                      name: Example Solar
                    product: null
                    assignee:
                      id: 7
                      name: Sam Example
                    respondedAt: 2026-05-04T10:00:00.000Z
                    responseSeconds: 1800
                    remindedAt: null
                    privacyAcceptedAt: 2026-05-04T09:30:00.000Z
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `leads:read` or `leads:write`.
  /v1/leads/summary:
    get:
      operationId: summarizeLeads
      summary: Count leads, and measure their response time
      tags:
        - Leads
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's brands."
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - NEW
                - CONTACTED
                - WON
                - LOST
          in: query
          name: status
          required: false
        - schema:
            type: boolean
          in: query
          name: answered
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: partnerID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: storeID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: assigneeID
          required: false
        - schema:
            type: boolean
          in: query
          name: assigned
          required: false
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: false
          description: The store's country
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: from
          required: false
          description: The first day of arrival, in UTC
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: to
          required: false
          description: The last day of arrival, in UTC
        - schema:
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
          in: query
          name: updatedSince
          required: false
          description: Created or changed at this instant or later
      security:
        - bearer: []
      x-permission: leads.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeadSummary"
              example:
                total: 40
                byStatus:
                  NEW: 4
                  CONTACTED: 16
                  WON: 12
                  LOST: 8
                answered: 36
                answeredShare: 0.9
                medianResponseSeconds: 7200
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `leads:read` or `leads:write`.
  /v1/leads/{id}:
    get:
      operationId: getLead
      summary: Get a lead with its notes and replies
      tags:
        - Leads
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: leads.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeadDetails"
              example:
                id: 1
                version: 3
                createdAt: 2026-05-04T09:30:00.000Z
                updatedAt: 2026-05-05T08:20:00.000Z
                status: CONTACTED
                salutation: EMPTY
                firstname: Alex
                lastname: Example
                email: alex@example.com
                phone: null
                language: en
                message: Could you call me about a quote?
                brand: default
                store:
                  id: 42
                  name: Example Solar
                  city: Berlin
                  country: DE
                partner:
                  id: 41
                  name: Example Solar
                product: null
                assignee:
                  id: 7
                  name: Sam Example
                respondedAt: 2026-05-04T10:00:00.000Z
                responseSeconds: 1800
                remindedAt: null
                privacyAcceptedAt: 2026-05-04T09:30:00.000Z
                messages:
                  - id: 1
                    kind: REPLY
                    text: Gladly. Does tomorrow at ten suit you?
                    author:
                      id: 7
                      name: Sam Example
                    createdAt: 2026-05-04T10:00:00.000Z
                  - id: 2
                    kind: NOTE
                    text: Has a flat roof.
                    author:
                      id: 7
                      name: Sam Example
                    createdAt: 2026-05-05T08:20:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `leads:read` or `leads:write`.
    patch:
      operationId: changeLead
      summary: Change a lead's status or assignee
      tags:
        - Leads
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                status:
                  type: string
                  enum:
                    - NEW
                    - CONTACTED
                    - WON
                    - LOST
                assigneeID:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                  description: One of `GET /v1/leads/{id}/assignees`
              additionalProperties: false
            example:
              status: CONTACTED
              assigneeID: 7
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: leads.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeadDetails"
              example:
                id: 1
                version: 3
                createdAt: 2026-05-04T09:30:00.000Z
                updatedAt: 2026-05-05T08:20:00.000Z
                status: CONTACTED
                salutation: EMPTY
                firstname: Alex
                lastname: Example
                email: alex@example.com
                phone: null
                language: en
                message: Could you call me about a quote?
                brand: default
                store:
                  id: 42
                  name: Example Solar
                  city: Berlin
                  country: DE
                partner:
                  id: 41
                  name: Example Solar
                product: null
                assignee:
                  id: 7
                  name: Sam Example
                respondedAt: 2026-05-04T10:00:00.000Z
                responseSeconds: 1800
                remindedAt: null
                privacyAcceptedAt: 2026-05-04T09:30:00.000Z
                messages:
                  - id: 1
                    kind: REPLY
                    text: Gladly. Does tomorrow at ten suit you?
                    author:
                      id: 7
                      name: Sam Example
                    createdAt: 2026-05-04T10:00:00.000Z
                  - id: 2
                    kind: NOTE
                    text: Has a flat roof.
                    author:
                      id: 7
                      name: Sam Example
                    createdAt: 2026-05-05T08:20:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `leads:write`.
  /v1/leads/{id}/assignees:
    get:
      operationId: listLeadAssignees
      summary: List the users whom a lead can be given to
      tags:
        - Leads
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: leads.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                        name:
                          type: string
                      required:
                        - id
                        - name
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 7
                    name: Sam Example
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `leads:write`.
  /v1/leads/{id}/replies:
    post:
      operationId: replyToLead
      summary: Mail a reply to the visitor
      tags:
        - Leads
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 10000
              required:
                - text
              additionalProperties: false
            example:
              text: Gladly. Does tomorrow at ten suit you?
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: leads.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeadDetails"
              example:
                id: 1
                version: 3
                createdAt: 2026-05-04T09:30:00.000Z
                updatedAt: 2026-05-05T08:20:00.000Z
                status: CONTACTED
                salutation: EMPTY
                firstname: Alex
                lastname: Example
                email: alex@example.com
                phone: null
                language: en
                message: Could you call me about a quote?
                brand: default
                store:
                  id: 42
                  name: Example Solar
                  city: Berlin
                  country: DE
                partner:
                  id: 41
                  name: Example Solar
                product: null
                assignee:
                  id: 7
                  name: Sam Example
                respondedAt: 2026-05-04T10:00:00.000Z
                responseSeconds: 1800
                remindedAt: null
                privacyAcceptedAt: 2026-05-04T09:30:00.000Z
                messages:
                  - id: 1
                    kind: REPLY
                    text: Gladly. Does tomorrow at ten suit you?
                    author:
                      id: 7
                      name: Sam Example
                    createdAt: 2026-05-04T10:00:00.000Z
                  - id: 2
                    kind: NOTE
                    text: Has a flat roof.
                    author:
                      id: 7
                      name: Sam Example
                    createdAt: 2026-05-05T08:20:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `leads:write`.
  /v1/leads/{id}/notes:
    post:
      operationId: addLeadNote
      summary: Add a note, which the visitor never sees
      tags:
        - Leads
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 10000
              required:
                - text
              additionalProperties: false
            example:
              text: Has a flat roof.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: leads.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeadDetails"
              example:
                id: 1
                version: 3
                createdAt: 2026-05-04T09:30:00.000Z
                updatedAt: 2026-05-05T08:20:00.000Z
                status: CONTACTED
                salutation: EMPTY
                firstname: Alex
                lastname: Example
                email: alex@example.com
                phone: null
                language: en
                message: Could you call me about a quote?
                brand: default
                store:
                  id: 42
                  name: Example Solar
                  city: Berlin
                  country: DE
                partner:
                  id: 41
                  name: Example Solar
                product: null
                assignee:
                  id: 7
                  name: Sam Example
                respondedAt: 2026-05-04T10:00:00.000Z
                responseSeconds: 1800
                remindedAt: null
                privacyAcceptedAt: 2026-05-04T09:30:00.000Z
                messages:
                  - id: 1
                    kind: REPLY
                    text: Gladly. Does tomorrow at ten suit you?
                    author:
                      id: 7
                      name: Sam Example
                    createdAt: 2026-05-04T10:00:00.000Z
                  - id: 2
                    kind: NOTE
                    text: Has a flat roof.
                    author:
                      id: 7
                      name: Sam Example
                    createdAt: 2026-05-05T08:20:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `leads:write`.
  /v1/leads/{id}/notes/{noteID}:
    delete:
      operationId: deleteLeadNote
      summary: Delete one's own note, or a removed user's
      tags:
        - Leads
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: noteID
          required: true
      security:
        - bearer: []
      x-permission: leads.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `leads:write`.
  /v1/trader/demo-device/devices:
    get:
      operationId: listDemoDevices
      summary: List demo devices
      tags:
        - Demo devices
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: NAME_ASC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - STORE_ASC
              - STORE_DESC
              - QUANTITY_ASC
              - QUANTITY_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's brands."
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: salesOrgBrandID
          required: false
          description: A brand's id, in place of `brand`
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: orgunitID
          required: false
          description: A store, or a partner for all its stores
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: campaignID
          required: false
          description: Only devices of this campaign's products
        - schema:
            type: boolean
          in: query
          name: ready
          required: false
          description: Set ready for `campaignID`; without that, ready now
      security:
        - bearer: []
      x-permission: demoDevices.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ShowroomDevice"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 12
                    name: Kettle One
                    image: null
                    quantity: 2
                    productID: 7
                    articleNumber: K-100
                    classPath: Kitchen > Kettles
                    brand: default
                    store:
                      id: 42
                      name: Example Home
                      city: Berlin
                    readyNow: true
                    campaigns:
                      - id: 1
                        name: Try it in store
                        status: RUNNING
                        ready: true
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:read` or `stores:write`.
  /v1/trader/demo-device/register-device:
    post:
      operationId: registerDemoDevices
      summary: Put products in a showroom
      tags:
        - Demo devices
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                orgunitID:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                  description: The store
                products:
                  minItems: 1
                  maxItems: 500
                  type: array
                  items:
                    type: object
                    properties:
                      productID:
                        type: integer
                        minimum: 1
                        maximum: 2147483647
                      quantity:
                        default: 1
                        type: integer
                        minimum: 1
                        maximum: 10000
                    required:
                      - productID
                    additionalProperties: false
                  description: A product that is in the showroom already gets the new quantity
                campaignID:
                  description: Also set them ready for this campaign
                  type: integer
                  minimum: 1
                  maximum: 2147483647
              required:
                - orgunitID
                - products
              additionalProperties: false
            example:
              orgunitID: 42
              products:
                - productID: 7
                  quantity: 2
              campaignID: 1
      parameters:
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security:
        - bearer: []
      x-permission: demoDevices.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ShowroomDevice"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 12
                    name: Kettle One
                    image: null
                    quantity: 2
                    productID: 7
                    articleNumber: K-100
                    classPath: Kitchen > Kettles
                    brand: default
                    store:
                      id: 42
                      name: Example Home
                      city: Berlin
                    readyNow: true
                    campaigns:
                      - id: 1
                        name: Try it in store
                        status: RUNNING
                        ready: true
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:write`.
  /v1/trader/demo-device/show-room:
    delete:
      operationId: removeDemoDevices
      summary: Remove demo devices
      tags:
        - Demo devices
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 500
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
              required:
                - ids
              additionalProperties: false
            example:
              ids:
                - 12
                - 13
      security:
        - bearer: []
      x-permission: demoDevices.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:write`.
  /v1/admin/demo-device/devices:
    get:
      operationId: listDemoDevicesAsAdmin
      summary: List demo devices
      tags:
        - Demo devices
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: NAME_ASC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - STORE_ASC
              - STORE_DESC
              - QUANTITY_ASC
              - QUANTITY_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's brands."
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: salesOrgBrandID
          required: false
          description: A brand's id, in place of `brand`
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: orgunitID
          required: false
          description: A store, or a partner for all its stores
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: campaignID
          required: false
          description: Only devices of this campaign's products
        - schema:
            type: boolean
          in: query
          name: ready
          required: false
          description: Set ready for `campaignID`; without that, ready now
      security:
        - bearer: []
      x-permission: demoDevices.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ShowroomDevice"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 12
                    name: Kettle One
                    image: null
                    quantity: 2
                    productID: 7
                    articleNumber: K-100
                    classPath: Kitchen > Kettles
                    brand: default
                    store:
                      id: 42
                      name: Example Home
                      city: Berlin
                    readyNow: true
                    campaigns:
                      - id: 1
                        name: Try it in store
                        status: RUNNING
                        ready: true
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:read` or `stores:write`.
  /v1/admin/demo-device/register-device:
    post:
      operationId: registerDemoDevicesAsAdmin
      summary: Put products in a showroom
      tags:
        - Demo devices
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                orgunitID:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                  description: The store
                products:
                  minItems: 1
                  maxItems: 500
                  type: array
                  items:
                    type: object
                    properties:
                      productID:
                        type: integer
                        minimum: 1
                        maximum: 2147483647
                      quantity:
                        default: 1
                        type: integer
                        minimum: 1
                        maximum: 10000
                    required:
                      - productID
                    additionalProperties: false
                  description: A product that is in the showroom already gets the new quantity
                campaignID:
                  description: Also set them ready for this campaign
                  type: integer
                  minimum: 1
                  maximum: 2147483647
              required:
                - orgunitID
                - products
              additionalProperties: false
            example:
              orgunitID: 42
              products:
                - productID: 7
                  quantity: 2
              campaignID: 1
      parameters:
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security:
        - bearer: []
      x-permission: demoDevices.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ShowroomDevice"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 12
                    name: Kettle One
                    image: null
                    quantity: 2
                    productID: 7
                    articleNumber: K-100
                    classPath: Kitchen > Kettles
                    brand: default
                    store:
                      id: 42
                      name: Example Home
                      city: Berlin
                    readyNow: true
                    campaigns:
                      - id: 1
                        name: Try it in store
                        status: RUNNING
                        ready: true
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:write`.
  /v1/admin/demo-device/show-room:
    delete:
      operationId: removeDemoDevicesAsAdmin
      summary: Remove demo devices
      tags:
        - Demo devices
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 500
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
              required:
                - ids
              additionalProperties: false
            example:
              ids:
                - 12
                - 13
      security:
        - bearer: []
      x-permission: demoDevices.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:write`.
  /v1/trader/demo-device/campaign/{id}/show-room/ready:
    post:
      operationId: setDemoDevicesReady
      summary: Set devices ready for demonstration in a campaign
      tags:
        - Demo devices
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 500
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
              required:
                - ids
              additionalProperties: false
            example:
              ids:
                - 12
                - 13
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: demoDevices.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:write`.
  /v1/admin/demo-device/show-room/ready:
    post:
      operationId: setDemoDevicesReadyAsAdmin
      summary: Set devices ready for demonstration
      tags:
        - Demo devices
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 500
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                campaignID:
                  description: "Default: every running or planned campaign that has a device's
                    product"
                  type: integer
                  minimum: 1
                  maximum: 2147483647
              required:
                - ids
              additionalProperties: false
            example:
              ids:
                - 12
                - 13
      security:
        - bearer: []
      x-permission: demoDevices.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:write`.
  /v1/trader/demo-device/campaign/{id}/show-room/not-ready:
    post:
      operationId: setDemoDevicesNotReady
      summary: Set devices not ready for demonstration in a campaign
      tags:
        - Demo devices
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 500
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
              required:
                - ids
              additionalProperties: false
            example:
              ids:
                - 12
                - 13
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: demoDevices.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:write`.
  /v1/admin/demo-device/show-room/not-ready:
    post:
      operationId: setDemoDevicesNotReadyAsAdmin
      summary: Set devices not ready for demonstration
      tags:
        - Demo devices
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 500
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                campaignID:
                  description: "Default: every running or planned campaign that has a device's
                    product"
                  type: integer
                  minimum: 1
                  maximum: 2147483647
              required:
                - ids
              additionalProperties: false
            example:
              ids:
                - 12
                - 13
      security:
        - bearer: []
      x-permission: demoDevices.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:write`.
  /v1/trader/demo-device/campaign/{id}/overview:
    get:
      operationId: getDemoDeviceOverview
      summary: Count a campaign's showrooms
      tags:
        - Demo devices
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: demoDevices.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DemoDeviceOverview"
              example:
                registered: 3
                ready: 2
                products:
                  - id: 7
                    name: Kettle One
                    image: null
                    registered: 3
                    ready: 2
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `stores:read` or `stores:write`.
  /v1/campaigns:
    get:
      operationId: listCampaigns
      summary: List campaigns
      tags:
        - Campaigns
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: START_DESC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - START_ASC
              - START_DESC
              - END_ASC
              - END_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's brands."
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - PLANNED
                - RUNNING
                - ENDED
          in: query
          name: status
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: productID
          required: false
      security:
        - bearer: []
      x-permission: campaigns.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Campaign"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 1
                    name: Try it in store
                    startsOn: 2026-05-01
                    endsOn: 2026-06-30
                    brand: default
                    status: RUNNING
                    products:
                      - id: 7
                        name: Kettle One
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `catalog:read` or `catalog:write`.
    post:
      operationId: createCampaign
      summary: Create a campaign
      tags:
        - Campaigns
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                startsOn:
                  type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                endsOn:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                productIDs:
                  maxItems: 2000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
              required:
                - name
                - startsOn
              additionalProperties: false
            example:
              name: Try it in store
              startsOn: 2026-05-01
              endsOn: 2026-06-30
              productIDs:
                - 7
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security:
        - bearer: []
      x-permission: campaigns.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Campaign"
              example:
                id: 1
                name: Try it in store
                startsOn: 2026-05-01
                endsOn: 2026-06-30
                brand: default
                status: RUNNING
                products:
                  - id: 7
                    name: Kettle One
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `catalog:write`.
  /v1/campaigns/{id}:
    get:
      operationId: getCampaign
      summary: Get a campaign
      tags:
        - Campaigns
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: campaigns.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Campaign"
              example:
                id: 1
                name: Try it in store
                startsOn: 2026-05-01
                endsOn: 2026-06-30
                brand: default
                status: RUNNING
                products:
                  - id: 7
                    name: Kettle One
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `catalog:read` or `catalog:write`.
    patch:
      operationId: changeCampaign
      summary: Change its name, dates or products
      tags:
        - Campaigns
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                startsOn:
                  type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                endsOn:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                productIDs:
                  maxItems: 2000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
              additionalProperties: false
            example:
              endsOn: 2026-06-30
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: campaigns.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Campaign"
              example:
                id: 1
                name: Try it in store
                startsOn: 2026-05-01
                endsOn: 2026-06-30
                brand: default
                status: RUNNING
                products:
                  - id: 7
                    name: Kettle One
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `catalog:write`.
    delete:
      operationId: deleteCampaign
      summary: Delete a campaign that no store uses
      tags:
        - Campaigns
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: campaigns.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `catalog:write`.
  /v1/classes-of-goods:
    get:
      operationId: listCatalogClasses
      summary: List the tree with all its names
      tags:
        - Catalog
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security:
        - bearer: []
      x-permission: products.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/CatalogClass"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 2
                    parentID: 1
                    level: 2
                    name: Kettles
                    path: Kitchen > Kettles
                    names:
                      en: Kettles
                      de: Wasserkocher
                    image: null
                    productCount: 0
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write` or `catalog:read` or
        `catalog:write`.
    post:
      operationId: createClassOfGoods
      summary: Create a class of goods
      tags:
        - Catalog
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                names:
                  type: object
                  propertyNames:
                    type: string
                    pattern: ^[a-z]{2,3}$
                  additionalProperties:
                    type: string
                    minLength: 1
                    maxLength: 100
                  description: By language code. They replace the former names.
                parentID:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                image:
                  anyOf:
                    - anyOf:
                        - type: string
                          pattern: ^\/-\/files\/[0-9a-f]{32}\.\w{3,4}$
                        - type: string
                          maxLength: 500
                          format: uri
                    - type: "null"
              required:
                - names
              additionalProperties: false
            example:
              names:
                en: Kettles
                de: Wasserkocher
              parentID: 1
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security:
        - bearer: []
      x-permission: products.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CatalogClass"
              example:
                id: 2
                parentID: 1
                level: 2
                name: Kettles
                path: Kitchen > Kettles
                names:
                  en: Kettles
                  de: Wasserkocher
                image: null
                productCount: 0
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `catalog:write`.
  /v1/classes-of-goods/{id}:
    patch:
      operationId: changeClassOfGoods
      summary: Rename or move a class of goods
      tags:
        - Catalog
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                names:
                  type: object
                  propertyNames:
                    type: string
                    pattern: ^[a-z]{2,3}$
                  additionalProperties:
                    type: string
                    minLength: 1
                    maxLength: 100
                  description: By language code. They replace the former names.
                parentID:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                image:
                  anyOf:
                    - anyOf:
                        - type: string
                          pattern: ^\/-\/files\/[0-9a-f]{32}\.\w{3,4}$
                        - type: string
                          maxLength: 500
                          format: uri
                    - type: "null"
              additionalProperties: false
            example:
              parentID: 1
      parameters:
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: products.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CatalogClass"
              example:
                id: 2
                parentID: 1
                level: 2
                name: Kettles
                path: Kitchen > Kettles
                names:
                  en: Kettles
                  de: Wasserkocher
                image: null
                productCount: 0
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `catalog:write`.
    delete:
      operationId: deleteClassOfGoods
      summary: Delete an empty class of goods
      tags:
        - Catalog
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: products.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `catalog:write`.
  /v1/products/import:
    post:
      operationId: importProducts
      summary: Import products from XLSX, CSV or TSV
      tags:
        - Catalog
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: (the file)
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: The language of the names of new classes
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Report what would happen, and store nothing
      security:
        - bearer: []
      x-permission: products.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProductImportReport"
              example:
                created: 1
                updated: 0
                unchanged: 0
                rejected:
                  - row: 3
                    code: digits_lost
                    column: EAN
                    value: "4.00638E+12"
                    otherRow: null
                    reason: 'EAN "4.00638E+12" has lost digits: a spreadsheet program took it for a
                      number and shortened it. Format the column as text and
                      enter the values again.'
                warnings: []
                newClasses: []
                columns:
                  - field: name
                    header: Model
                  - field: ean
                    header: EAN
                unusedColumns:
                  - Price
                skippedSheets: []
                preview:
                  - row: 2
                    action: CREATED
                    name: Alpha 405
                    ean: "2000000000015"
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `catalog:write`.
  /v1/products:
    get:
      operationId: listProducts
      summary: List a brand's products
      tags:
        - Catalog
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: NAME_ASC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - FAMILY_ASC
              - FAMILY_DESC
              - WATTS_ASC
              - WATTS_DESC
              - ARTICLE_NUMBER_ASC
              - ARTICLE_NUMBER_DESC
              - EAN_ASC
              - EAN_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: classOfGoodsID
          required: false
          description: Includes the classes below it
        - schema:
            type: string
            maxLength: 100
          in: query
          name: family
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: campaignID
          required: false
        - schema:
            type: boolean
          in: query
          name: archived
          required: false
          description: The archived products, in place of the others
      security:
        - bearer: []
      x-permission: products.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/CatalogProduct"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 7
                    name: Alpha 405
                    family: Alpha
                    watts: 405
                    ean: "2000000000015"
                    classOfGoodsID: 2
                    articleNumber: null
                    image: null
                    classPath: Solar panels > Alpha
                    archived: false
                    brand: default
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write` or `catalog:read` or
        `catalog:write`.
    post:
      operationId: createProduct
      summary: Create a product
      tags:
        - Catalog
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                family:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 100
                    - type: "null"
                watts:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 1000000
                    - type: "null"
                ean:
                  anyOf:
                    - type: string
                      maxLength: 30
                    - type: "null"
                articleNumber:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 100
                    - type: "null"
                image:
                  anyOf:
                    - anyOf:
                        - type: string
                          pattern: ^\/-\/files\/[0-9a-f]{32}\.\w{3,4}$
                        - type: string
                          maxLength: 500
                          format: uri
                    - type: "null"
                classOfGoodsID:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                archived:
                  type: boolean
              required:
                - name
              additionalProperties: false
            example:
              name: Alpha 405
              family: Alpha
              watts: 405
              ean: "2000000000015"
              classOfGoodsID: 2
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
      security:
        - bearer: []
      x-permission: products.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CatalogProduct"
              example:
                id: 7
                name: Alpha 405
                family: Alpha
                watts: 405
                ean: "2000000000015"
                classOfGoodsID: 2
                articleNumber: null
                image: null
                classPath: Solar panels > Alpha
                archived: false
                brand: default
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `catalog:write`.
  /v1/product-families:
    get:
      operationId: listProductFamilies
      summary: List the families that products name
      tags:
        - Catalog
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security:
        - bearer: []
      x-permission: products.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ProductFamily"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - name: Alpha
                    productCount: 2
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write` or `catalog:read` or
        `catalog:write`.
  /v1/products/{id}:
    get:
      operationId: getProduct
      summary: Get a product
      tags:
        - Catalog
      parameters:
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: products.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CatalogProduct"
              example:
                id: 7
                name: Alpha 405
                family: Alpha
                watts: 405
                ean: "2000000000015"
                classOfGoodsID: 2
                articleNumber: null
                image: null
                classPath: Solar panels > Alpha
                archived: false
                brand: default
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write` or `catalog:read` or
        `catalog:write`.
    patch:
      operationId: changeProduct
      summary: Change or archive a product
      tags:
        - Catalog
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                family:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 100
                    - type: "null"
                watts:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 1000000
                    - type: "null"
                ean:
                  anyOf:
                    - type: string
                      maxLength: 30
                    - type: "null"
                articleNumber:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 100
                    - type: "null"
                image:
                  anyOf:
                    - anyOf:
                        - type: string
                          pattern: ^\/-\/files\/[0-9a-f]{32}\.\w{3,4}$
                        - type: string
                          maxLength: 500
                          format: uri
                    - type: "null"
                classOfGoodsID:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                archived:
                  type: boolean
              additionalProperties: false
            example:
              watts: 405
      parameters:
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: products.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CatalogProduct"
              example:
                id: 7
                name: Alpha 405
                family: Alpha
                watts: 405
                ean: "2000000000015"
                classOfGoodsID: 2
                articleNumber: null
                image: null
                classPath: Solar panels > Alpha
                archived: false
                brand: default
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `catalog:write`.
    delete:
      operationId: deleteProduct
      summary: Delete a product that nothing refers to
      tags:
        - Catalog
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: products.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `catalog:write`.
  /v1/store-files:
    post:
      operationId: uploadStoreFile
      summary: Upload a store list (CSV, TSV, XLSX or GeoJSON) for 7 days
      tags:
        - Store imports
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: "Shop,Town\r\nExample Solar,Berlin\r\n"
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: stores
            type: string
            minLength: 1
            maxLength: 255
          in: query
          name: name
          required: false
          description: Shown in the history
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreFile"
              example:
                id: 3
                name: stores.csv
                url: null
                size: 33
                expiresAt: 2026-05-11T09:30:00.000Z
                rows: 1
                columns:
                  - letter: A
                    header: Shop
                    key: Shop
                    samples:
                      - Example Solar
                    field: name
                  - letter: B
                    header: Town
                    key: Town
                    samples:
                      - Berlin
                    field: city
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/store-files/fetch:
    post:
      operationId: fetchStoreFile
      summary: Fetch a store list from an address, instead of uploading it
      tags:
        - Store imports
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                url:
                  type: string
                  minLength: 1
                  maxLength: 2000
                  description: An `http` or `https` address, or a Google Sheet's link
              required:
                - url
              additionalProperties: false
            example:
              url: https://example.com/stores.csv
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreFile"
              example:
                id: 3
                name: example.com
                url: https://example.com/stores.csv
                size: 33
                expiresAt: 2026-05-11T09:30:00.000Z
                rows: 1
                columns:
                  - letter: A
                    header: Shop
                    key: Shop
                    samples:
                      - Example Solar
                    field: name
                  - letter: B
                    header: Town
                    key: Town
                    samples:
                      - Berlin
                    field: city
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/store-files/{id}:
    get:
      operationId: getStoreFile
      summary: Get a store list's columns, with samples
      tags:
        - Store imports
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreFile"
              example:
                id: 3
                name: stores.csv
                url: null
                size: 33
                expiresAt: 2026-05-11T09:30:00.000Z
                rows: 1
                columns:
                  - letter: A
                    header: Shop
                    key: Shop
                    samples:
                      - Example Solar
                    field: name
                  - letter: B
                    header: Town
                    key: Town
                    samples:
                      - Berlin
                    field: city
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/store-files/export:
    get:
      operationId: exportStoreFile
      summary: Download a brand's stores as a list that imports back unchanged
      tags:
        - Store imports
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            default: csv
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            text/csv:
              schema: {}
              example: ID,Store name,…
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/store-files/template:
    get:
      operationId: getStoreFileTemplate
      summary: Download a store list with all columns and a fictional row
      tags:
        - Store imports
      parameters:
        - schema:
            default: csv
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            text/csv:
              schema: {}
              example: ID,Store name,…
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/store-imports:
    post:
      operationId: startStoreImport
      summary: Start the import of a store list, or its preview
      tags:
        - Store imports
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                fileID:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                mapping:
                  default: {}
                  type: object
                  propertyNames:
                    $ref: "#/components/schemas/StoreFieldInput"
                  additionalProperties:
                    type: string
                    maxLength: 1000
                    pattern: ^[^\0\p{Cs}]*$
                  description: Each field's column, by header or letter. An empty text leaves a
                    field out; others are found by header.
                country:
                  default: null
                  anyOf:
                    - type: string
                      examples:
                        - DE
                    - type: "null"
                  description: The country of rows that name none
                sync:
                  default: false
                  type: boolean
                  description: Hide the imported stores of the file's countries that it no longer
                    has
                force:
                  default: false
                  description: Let `sync` hide more than 10% of the stores
                  type: boolean
                dryRun:
                  default: false
                  description: "A preview: report what would happen, and change no store"
                  type: boolean
              required:
                - fileID
              additionalProperties: false
            example:
              fileID: 3
              mapping:
                name: Shop
              country: DE
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "202":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreImport"
              example:
                id: 12
                name: stores.csv
                brand: default
                source: FILE
                status: QUEUED
                createdAt: 2026-05-04T09:31:00.000Z
                finishedAt: null
                user:
                  id: 7
                  name: Alex Example
                savedImportID: null
                fileID: 3
                mapping:
                  name: Shop
                country: DE
                sync: false
                force: false
                dryRun: false
                progress: null
                result: null
                failure: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
    get:
      operationId: listStoreImports
      summary: List the runs of store imports
      tags:
        - Store imports
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: ID_DESC
            type: string
            enum:
              - ID_ASC
              - ID_DESC
              - NAME_ASC
              - NAME_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's brands."
        - schema:
            type: string
            enum:
              - QUEUED
              - RUNNING
              - DONE
              - FAILED
          in: query
          name: status
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: savedImportID
          required: false
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: List the previews instead
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/StoreImport"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 12
                    name: stores.csv
                    brand: default
                    source: FILE
                    status: DONE
                    createdAt: 2026-05-04T09:31:00.000Z
                    finishedAt: 2026-05-04T09:31:01.000Z
                    user:
                      id: 7
                      name: Alex Example
                    savedImportID: null
                    fileID: 3
                    mapping:
                      name: Shop
                    country: DE
                    sync: false
                    force: false
                    dryRun: false
                    progress: null
                    result:
                      created: 1
                      updated: 0
                      unchanged: 0
                      removed: 0
                      rejected: 0
                      warnings: 0
                      needsForce: false
                    failure: null
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/store-imports/{id}:
    get:
      operationId: getStoreImport
      summary: Get an import's progress and result
      tags:
        - Store imports
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreImport"
              example:
                id: 12
                name: stores.csv
                brand: default
                source: FILE
                status: DONE
                createdAt: 2026-05-04T09:31:00.000Z
                finishedAt: 2026-05-04T09:31:01.000Z
                user:
                  id: 7
                  name: Alex Example
                savedImportID: null
                fileID: 3
                mapping:
                  name: Shop
                country: DE
                sync: false
                force: false
                dryRun: false
                progress: null
                result:
                  created: 1
                  updated: 0
                  unchanged: 0
                  removed: 0
                  rejected: 0
                  warnings: 0
                  needsForce: false
                failure: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/store-imports/{id}/remarks:
    get:
      operationId: listStoreImportRemarks
      summary: List an import's rejected rows, warnings and hidden stores
      tags:
        - Store imports
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            default: ROW_ASC
            type: string
            enum:
              - ROW_ASC
              - ROW_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
        - schema:
            type: string
            enum:
              - REJECTED
              - WARNING
              - REMOVED
          in: query
          name: kind
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ImportRemark"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - row: 7
                    kind: REJECTED
                    code: name_missing
                    reason: The name is missing.
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/store-imports/{id}/bad-rows:
    get:
      operationId: getStoreImportBadRows
      summary: Download an import's rejected rows, to mend and import again
      tags:
        - Store imports
      parameters:
        - schema:
            default: csv
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
        - schema:
            default: en
            type: string
            pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
          example: en
          in: query
          name: language
          required: false
          description: A language without translations falls back to English.
        - schema:
            type: boolean
          in: query
          name: warnings
          required: false
          description: Also the rows with a warning
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            text/csv:
              schema: {}
              example: "Shop,Town,Row,Problem\r

                ,Berlin,7,The name is missing.\r\n"
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/store-imports/{id}/pins:
    get:
      operationId: listStoreImportPins
      summary: "List where a preview's stores are: all, or 5000 of them"
      tags:
        - Store imports
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ImportPin"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - row: 2
                    name: Example Solar
                    lat: 52.52
                    lng: 13.41
                    outcome: CREATED
                    hasWarning: false
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/saved-imports:
    get:
      operationId: listSavedImports
      summary: List the saved imports
      tags:
        - Store imports
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: NAME_ASC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - NEXT_RUN_ASC
              - NEXT_RUN_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's brands."
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/SavedImport"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - name: Dealer sheet
                    url: https://example.com/stores.csv
                    frequency: DAILY
                    hour: 5
                    id: 2
                    brand: default
                    mapping: {}
                    country: null
                    sync: false
                    dayOfWeek: 1
                    timeZone: UTC
                    recipients: []
                    language: en
                    enabled: true
                    nextRunAt: 2026-05-05T05:00:00.000Z
                    lastRun: null
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
    post:
      operationId: createSavedImport
      summary: Save an import that fetches its list on a schedule
      tags:
        - Store imports
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                url:
                  type: string
                  minLength: 1
                  maxLength: 2000
                  description: An `http` or `https` address, or a Google Sheet's link
                mapping:
                  default: {}
                  type: object
                  propertyNames:
                    $ref: "#/components/schemas/StoreFieldInput"
                  additionalProperties:
                    type: string
                    maxLength: 1000
                    pattern: ^[^\0\p{Cs}]*$
                  description: Each field's column, by header or letter. An empty text leaves a
                    field out; others are found by header.
                country:
                  default: null
                  anyOf:
                    - type: string
                      examples:
                        - DE
                    - type: "null"
                  description: The country of rows that name none
                sync:
                  default: false
                  type: boolean
                  description: Hide the imported stores of the file's countries that it no longer
                    has
                frequency:
                  type: string
                  enum:
                    - DAILY
                    - WEEKLY
                dayOfWeek:
                  default: 1
                  type: integer
                  minimum: 0
                  maximum: 6
                  description: For `WEEKLY`. Sunday is 0.
                hour:
                  type: integer
                  minimum: 0
                  maximum: 23
                timeZone:
                  default: UTC
                  type: string
                  maxLength: 100
                recipients:
                  default: []
                  maxItems: 20
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Who is mailed the report of each run
                language:
                  default: en
                  type: string
                  pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                  description: The report's language
                  examples:
                    - en
                enabled:
                  default: true
                  type: boolean
                  description: Whether it runs by its schedule
              required:
                - name
                - url
                - frequency
                - hour
              additionalProperties: false
            example:
              name: Dealer sheet
              url: https://example.com/stores.csv
              frequency: DAILY
              hour: 5
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedImport"
              example:
                name: Dealer sheet
                url: https://example.com/stores.csv
                frequency: DAILY
                hour: 5
                id: 2
                brand: default
                mapping: {}
                country: null
                sync: false
                dayOfWeek: 1
                timeZone: UTC
                recipients: []
                language: en
                enabled: true
                nextRunAt: 2026-05-05T05:00:00.000Z
                lastRun: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/saved-imports/{id}:
    get:
      operationId: getSavedImport
      summary: Get a saved import
      tags:
        - Store imports
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedImport"
              example:
                name: Dealer sheet
                url: https://example.com/stores.csv
                frequency: DAILY
                hour: 5
                id: 2
                brand: default
                mapping: {}
                country: null
                sync: false
                dayOfWeek: 1
                timeZone: UTC
                recipients: []
                language: en
                enabled: true
                nextRunAt: 2026-05-05T05:00:00.000Z
                lastRun: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
    patch:
      operationId: changeSavedImport
      summary: Change a saved import, or switch it on or off
      tags:
        - Store imports
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                url:
                  type: string
                  minLength: 1
                  maxLength: 2000
                  description: An `http` or `https` address, or a Google Sheet's link
                mapping:
                  type: object
                  propertyNames:
                    $ref: "#/components/schemas/StoreFieldInput"
                  additionalProperties:
                    type: string
                    maxLength: 1000
                    pattern: ^[^\0\p{Cs}]*$
                  description: Each field's column, by header or letter. An empty text leaves a
                    field out; others are found by header.
                country:
                  anyOf:
                    - type: string
                      examples:
                        - DE
                    - type: "null"
                  description: The country of rows that name none
                sync:
                  type: boolean
                  description: Hide the imported stores of the file's countries that it no longer
                    has
                frequency:
                  type: string
                  enum:
                    - DAILY
                    - WEEKLY
                dayOfWeek:
                  type: integer
                  minimum: 0
                  maximum: 6
                  description: For `WEEKLY`. Sunday is 0.
                hour:
                  type: integer
                  minimum: 0
                  maximum: 23
                timeZone:
                  type: string
                  maxLength: 100
                recipients:
                  maxItems: 20
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Who is mailed the report of each run
                language:
                  type: string
                  pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                  description: The report's language
                  examples:
                    - en
                enabled:
                  type: boolean
                  description: Whether it runs by its schedule
              additionalProperties: false
            example:
              enabled: true
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedImport"
              example:
                name: Dealer sheet
                url: https://example.com/stores.csv
                frequency: DAILY
                hour: 5
                id: 2
                brand: default
                mapping: {}
                country: null
                sync: false
                dayOfWeek: 1
                timeZone: UTC
                recipients: []
                language: en
                enabled: true
                nextRunAt: 2026-05-05T05:00:00.000Z
                lastRun: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
    delete:
      operationId: deleteSavedImport
      summary: Delete a saved import. Its stores and its runs stay
      tags:
        - Store imports
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/saved-imports/{id}/runs:
    post:
      operationId: runSavedImport
      summary: Run a saved import now
      tags:
        - Store imports
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: stores.manage
      responses:
        "202":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoreImport"
              example:
                id: 12
                name: Dealer sheet
                brand: default
                source: SAVED_IMPORT
                status: QUEUED
                createdAt: 2026-05-04T09:31:00.000Z
                finishedAt: null
                user:
                  id: 7
                  name: Alex Example
                savedImportID: 2
                fileID: null
                mapping:
                  name: Shop
                country: DE
                sync: false
                force: false
                dryRun: false
                progress: null
                result: null
                failure: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `stores:write`.
  /v1/brands:
    get:
      operationId: listBrands
      summary: List the caller's brands
      tags:
        - Brands
      security:
        - bearer: []
      x-permission: profile
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Brand"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 2
                    slug: example
                    name: Example
                    isDefault: false
                    url: https://dealerhub.example/example
                    embedCode: >-
                      <script src="https://dealerhub.example/widget.js"
                      async></script>

                      <dealer-locator config="example"></dealer-locator>
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    post:
      operationId: createBrand
      summary: Add a brand
      tags:
        - Brands
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                slug:
                  type: string
                  pattern: ^[a-z0-9-]{1,60}$
                  description: Brands and saved locators share one set of slugs. A former slug
                    keeps working, and is never reused.
              required:
                - name
                - slug
              additionalProperties: false
            example:
              name: Example
              slug: example
      security:
        - bearer: []
      x-permission: installation.manage
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Brand"
              example:
                id: 2
                slug: example
                name: Example
                isDefault: false
                url: https://dealerhub.example/example
                embedCode: >-
                  <script src="https://dealerhub.example/widget.js"
                  async></script>

                  <dealer-locator config="example"></dealer-locator>
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/brands/{id}:
    patch:
      operationId: changeBrand
      summary: Rename a brand, or make it the default
      tags:
        - Brands
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                slug:
                  type: string
                  pattern: ^[a-z0-9-]{1,60}$
                  description: Brands and saved locators share one set of slugs. A former slug
                    keeps working, and is never reused.
                isDefault:
                  type: boolean
                  description: Changing it needs `installation.manage`
              additionalProperties: false
            example:
              name: Example
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: brands.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Brand"
              example:
                id: 2
                slug: example
                name: Example
                isDefault: false
                url: https://dealerhub.example/example
                embedCode: >-
                  <script src="https://dealerhub.example/widget.js"
                  async></script>

                  <dealer-locator config="example"></dealer-locator>
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/brands/{id}/test-mail:
    post:
      operationId: sendTestMail
      summary: Send a mail, and get the mail server's answer
      tags:
        - Brands
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                to:
                  description: "Default: the caller's address"
                  type: string
                  maxLength: 100
              additionalProperties: false
            example:
              to: alex@example.com
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: brands.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TestMail"
              example:
                outcome: ACCEPTED
                from: dealers@example.com
                to: alex@example.com
                answer: 250 OK
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/settings:
    get:
      operationId: listSettings
      summary: List a brand's settings and, with `installation.manage`, the
        installation's
      tags:
        - Brands
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand."
      security:
        - bearer: []
      x-permission: brands.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Setting"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - key: locator.unitSwitch
                    description: Whether visitors can switch km and miles
                    scope: BRAND
                    value: false
                    default: true
                    isDefault: false
                    schema:
                      type: boolean
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    patch:
      operationId: changeSettings
      summary: Change settings by key, all or none
      tags:
        - Brands
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                brand.primaryColor:
                  description: Colour of buttons and pins
                  type: string
                  pattern: ^#([0-9a-f]{3}){1,2}$
                brand.secondaryColor:
                  description: Colour of headings and dark surfaces
                  type: string
                  pattern: ^#([0-9a-f]{3}){1,2}$
                brand.language:
                  description: Language when nothing else decides
                  type: string
                  enum:
                    - en
                    - de
                    - nl
                    - fr
                    - it
                    - es
                    - pl
                    - ja
                brand.imprintUrl:
                  description: Link to the imprint
                  anyOf:
                    - type: string
                      maxLength: 500
                      format: uri
                    - type: "null"
                brand.privacyUrl:
                  description: Link to the privacy text that forms ask to accept
                  anyOf:
                    - type: string
                      maxLength: 500
                      format: uri
                    - type: "null"
                brand.termsUrl:
                  description: Link to the general terms
                  anyOf:
                    - type: string
                      maxLength: 500
                      format: uri
                    - type: "null"
                brand.portalUrl:
                  description: Link to the partners' portal
                  anyOf:
                    - type: string
                      maxLength: 500
                      format: uri
                    - type: "null"
                brand.mailSender:
                  description: Sender of mail; else no-reply@ the public host
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                brand.restrictedCountries:
                  description: Countries that are never offered, and whose stores are not listed
                  type: array
                  items:
                    type: string
                    examples:
                      - DE
                locator.variant:
                  description: "CONSUMER: 20 km, nearest first. INSTALLER: 100 km, by brand
                    ranking"
                  type: string
                  enum:
                    - CONSUMER
                    - INSTALLER
                locator.radius:
                  description: First radius, if not the variant's
                  anyOf:
                    - type: number
                      exclusiveMinimum: 0
                      maximum: 600
                    - type: "null"
                locator.radiusOptions:
                  description: Radii to choose from, if not the variant's
                  anyOf:
                    - minItems: 1
                      maxItems: 20
                      type: array
                      items:
                        type: number
                        exclusiveMinimum: 0
                        maximum: 600
                    - type: "null"
                locator.countries:
                  description: Countries to offer; if empty, those with listed stores
                  type: array
                  items:
                    type: string
                    examples:
                      - DE
                locator.stateCountries:
                  description: Countries with a state selector
                  type: array
                  items:
                    type: string
                    examples:
                      - DE
                locator.mileCountries:
                  description: Countries that start in miles
                  type: array
                  items:
                    type: string
                    examples:
                      - DE
                locator.unitSwitch:
                  description: Whether visitors can switch km and miles
                  type: boolean
                locator.storeRegistration:
                  description: Whether stores can register
                  type: boolean
                locator.savingsCalculatorUrl:
                  description: Savings calculator for US stores
                  anyOf:
                    - type: string
                      maxLength: 500
                      format: uri
                    - type: "null"
                locator.analyticsID:
                  description: Google Analytics measurement id (G-…), used after consent
                  anyOf:
                    - type: string
                      pattern: ^G-[A-Z0-9]+$
                    - type: "null"
                listings.recentProjectCountries:
                  description: Countries where only partners with a project in the last six months
                    are listed
                  type: array
                  items:
                    type: string
                    examples:
                      - DE
                leads.fallbackEmail:
                  description: Gets the contact requests for stores without e-mail; without it,
                    those stores show no form
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                leads.copyEmail:
                  description: Gets a copy of every contact request
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                leads.remindAfterHours:
                  description: Hours after which a dealer is reminded, once, of an unanswered
                    lead; without it, never
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 720
                    - type: "null"
                partners.reminderDays:
                  description: How many days before a certification ends its partner is reminded
                  maxItems: 10
                  type: array
                  items:
                    type: integer
                    minimum: 0
                    maximum: 365
                accounts.captchaAfter:
                  description: Failed sign-ins before a captcha is demanded
                  type: integer
                  minimum: 1
                  maximum: 100
                accounts.blockAfter:
                  description: Failed sign-ins before the account is blocked
                  type: integer
                  minimum: 1
                  maximum: 100
                accounts.termsVersion:
                  description: Raise it to have partners' users accept the terms again
                  type: integer
                  minimum: 1
                  maximum: 1000000
                projects.serialPrefixes:
                  description: Characters that a barcode has before the serial number, and that
                    are removed
                  maxItems: 20
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 20
                certificates.warranty:
                  description: "Warranty years by product family, the installer's certification,
                    and size: small is up to 25 kWp"
                  type: object
                  properties:
                    default:
                      type: object
                      properties:
                        standardSmall:
                          type: object
                          properties:
                            product:
                              type: integer
                              minimum: 0
                              maximum: 50
                            power:
                              type: integer
                              minimum: 0
                              maximum: 50
                            labour:
                              type: integer
                              minimum: 0
                              maximum: 50
                          required:
                            - product
                            - power
                            - labour
                          additionalProperties: false
                        standardLarge:
                          type: object
                          properties:
                            product:
                              type: integer
                              minimum: 0
                              maximum: 50
                            power:
                              type: integer
                              minimum: 0
                              maximum: 50
                            labour:
                              type: integer
                              minimum: 0
                              maximum: 50
                          required:
                            - product
                            - power
                            - labour
                          additionalProperties: false
                        certifiedSmall:
                          type: object
                          properties:
                            product:
                              type: integer
                              minimum: 0
                              maximum: 50
                            power:
                              type: integer
                              minimum: 0
                              maximum: 50
                            labour:
                              type: integer
                              minimum: 0
                              maximum: 50
                          required:
                            - product
                            - power
                            - labour
                          additionalProperties: false
                        certifiedLarge:
                          type: object
                          properties:
                            product:
                              type: integer
                              minimum: 0
                              maximum: 50
                            power:
                              type: integer
                              minimum: 0
                              maximum: 50
                            labour:
                              type: integer
                              minimum: 0
                              maximum: 50
                          required:
                            - product
                            - power
                            - labour
                          additionalProperties: false
                      required:
                        - standardSmall
                        - standardLarge
                        - certifiedSmall
                        - certifiedLarge
                      additionalProperties: false
                    families:
                      maxItems: 100
                      type: array
                      items:
                        type: object
                        properties:
                          standardSmall:
                            type: object
                            properties:
                              product:
                                type: integer
                                minimum: 0
                                maximum: 50
                              power:
                                type: integer
                                minimum: 0
                                maximum: 50
                              labour:
                                type: integer
                                minimum: 0
                                maximum: 50
                            required:
                              - product
                              - power
                              - labour
                            additionalProperties: false
                          standardLarge:
                            type: object
                            properties:
                              product:
                                type: integer
                                minimum: 0
                                maximum: 50
                              power:
                                type: integer
                                minimum: 0
                                maximum: 50
                              labour:
                                type: integer
                                minimum: 0
                                maximum: 50
                            required:
                              - product
                              - power
                              - labour
                            additionalProperties: false
                          certifiedSmall:
                            type: object
                            properties:
                              product:
                                type: integer
                                minimum: 0
                                maximum: 50
                              power:
                                type: integer
                                minimum: 0
                                maximum: 50
                              labour:
                                type: integer
                                minimum: 0
                                maximum: 50
                            required:
                              - product
                              - power
                              - labour
                            additionalProperties: false
                          certifiedLarge:
                            type: object
                            properties:
                              product:
                                type: integer
                                minimum: 0
                                maximum: 50
                              power:
                                type: integer
                                minimum: 0
                                maximum: 50
                              labour:
                                type: integer
                                minimum: 0
                                maximum: 50
                            required:
                              - product
                              - power
                              - labour
                            additionalProperties: false
                          family:
                            type: string
                            minLength: 1
                            maxLength: 100
                        required:
                          - standardSmall
                          - standardLarge
                          - certifiedSmall
                          - certifiedLarge
                          - family
                        additionalProperties: false
                  required:
                    - default
                    - families
                  additionalProperties: false
                certificates.termsUrl:
                  description: Link to the warranty conditions, shown on certificates
                  anyOf:
                    - type: string
                      maxLength: 500
                      format: uri
                    - type: "null"
              additionalProperties: false
            example:
              locator.unitSwitch: false
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand."
      security:
        - bearer: []
      x-permission: brands.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Setting"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - key: locator.unitSwitch
                    description: Whether visitors can switch km and miles
                    scope: BRAND
                    value: false
                    default: true
                    isDefault: false
                    schema:
                      type: boolean
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/settings/{key}:
    delete:
      operationId: resetSetting
      summary: Reset a setting to its default
      tags:
        - Brands
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand."
        - schema:
            type: string
            maxLength: 100
          example: locator.radius
          in: path
          name: key
          required: true
      security:
        - bearer: []
      x-permission: brands.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/locators:
    get:
      operationId: listSavedLocators
      summary: List saved locators
      tags:
        - Saved locators
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: NAME_ASC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - SLUG_ASC
              - SLUG_DESC
              - UPDATED_ASC
              - UPDATED_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: Only this brand's
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: partnerID
          required: false
      security:
        - bearer: []
      x-permission: locators.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/SavedLocator"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 3
                    name: Alpine dealers
                    slug: alps
                    brand: default
                    partnerID: null
                    partnerName: null
                    countries:
                      - AT
                      - CH
                    categories: []
                    services: []
                    tiers: []
                    productIDs: []
                    demoReady: false
                    variant: null
                    radius: null
                    units: null
                    primaryColor: null
                    secondaryColor: null
                    language: null
                    products: []
                    url: https://dealerhub.example/alps
                    embedCode: >-
                      <script src="https://dealerhub.example/widget.js"
                      async></script>

                      <dealer-locator config="alps"></dealer-locator>
                    updatedAt: 2026-05-04T09:30:00.000Z
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    post:
      operationId: createSavedLocator
      summary: Save a locator under a slug
      tags:
        - Saved locators
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                countries:
                  maxItems: 250
                  type: array
                  items:
                    type: string
                    examples:
                      - DE
                  description: Only stores in these countries; empty for all
                categories:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Only stores in any of these categories, or in one below them
                services:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Only stores with all of these services
                tiers:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Only stores with any of these tiers
                productIDs:
                  maxItems: 100
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                  description: Only stores that sell any of these products
                demoReady:
                  type: boolean
                  description: Only stores with such a product, or any, ready for demonstration
                variant:
                  anyOf:
                    - type: string
                      enum:
                        - CONSUMER
                        - INSTALLER
                    - type: "null"
                  description: Null follows the brand's settings
                radius:
                  anyOf:
                    - type: number
                      exclusiveMinimum: 0
                      maximum: 600
                    - type: "null"
                  description: The first radius, in `units`. Null follows the brand's settings
                units:
                  anyOf:
                    - type: string
                      enum:
                        - km
                        - mi
                    - type: "null"
                  description: Null goes by country
                primaryColor:
                  anyOf:
                    - type: string
                      pattern: ^#([0-9a-f]{3}){1,2}$
                    - type: "null"
                  description: Null follows the brand's settings
                secondaryColor:
                  anyOf:
                    - type: string
                      pattern: ^#([0-9a-f]{3}){1,2}$
                    - type: "null"
                  description: Null follows the brand's settings
                language:
                  anyOf:
                    - type: string
                      enum:
                        - en
                        - de
                        - nl
                        - fr
                        - it
                        - es
                        - pl
                        - ja
                    - type: "null"
                  description: Null follows the host page's and the visitor's language
                partnerID:
                  description: Only this partner's stores. For a partner's user it is always their
                    company.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                brand:
                  description: "A brand's slug. Default: the caller's default brand. It cannot be
                    changed."
                  type: string
                  maxLength: 100
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                  description: Visitors do not see it
                slug:
                  type: string
                  pattern: ^[a-z0-9-]{1,60}$
                  description: Brands and saved locators share one set of slugs. A former slug
                    keeps working, and is never reused.
              required:
                - name
                - slug
              additionalProperties: false
            example:
              name: Alpine dealers
              slug: alps
              countries:
                - AT
                - CH
      security:
        - bearer: []
      x-permission: locators.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedLocator"
              example:
                id: 3
                name: Alpine dealers
                slug: alps
                brand: default
                partnerID: null
                partnerName: null
                countries:
                  - AT
                  - CH
                categories: []
                services: []
                tiers: []
                productIDs: []
                demoReady: false
                variant: null
                radius: null
                units: null
                primaryColor: null
                secondaryColor: null
                language: null
                products: []
                url: https://dealerhub.example/alps
                embedCode: >-
                  <script src="https://dealerhub.example/widget.js"
                  async></script>

                  <dealer-locator config="alps"></dealer-locator>
                updatedAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/locators/previews:
    post:
      operationId: previewLocator
      summary: Try a locator for 12 hours without saving it
      tags:
        - Saved locators
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                countries:
                  maxItems: 250
                  type: array
                  items:
                    type: string
                    examples:
                      - DE
                  description: Only stores in these countries; empty for all
                categories:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Only stores in any of these categories, or in one below them
                services:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Only stores with all of these services
                tiers:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Only stores with any of these tiers
                productIDs:
                  maxItems: 100
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                  description: Only stores that sell any of these products
                demoReady:
                  type: boolean
                  description: Only stores with such a product, or any, ready for demonstration
                variant:
                  anyOf:
                    - type: string
                      enum:
                        - CONSUMER
                        - INSTALLER
                    - type: "null"
                  description: Null follows the brand's settings
                radius:
                  anyOf:
                    - type: number
                      exclusiveMinimum: 0
                      maximum: 600
                    - type: "null"
                  description: The first radius, in `units`. Null follows the brand's settings
                units:
                  anyOf:
                    - type: string
                      enum:
                        - km
                        - mi
                    - type: "null"
                  description: Null goes by country
                primaryColor:
                  anyOf:
                    - type: string
                      pattern: ^#([0-9a-f]{3}){1,2}$
                    - type: "null"
                  description: Null follows the brand's settings
                secondaryColor:
                  anyOf:
                    - type: string
                      pattern: ^#([0-9a-f]{3}){1,2}$
                    - type: "null"
                  description: Null follows the brand's settings
                language:
                  anyOf:
                    - type: string
                      enum:
                        - en
                        - de
                        - nl
                        - fr
                        - it
                        - es
                        - pl
                        - ja
                    - type: "null"
                  description: Null follows the host page's and the visitor's language
                partnerID:
                  description: Only this partner's stores. For a partner's user it is always their
                    company.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                brand:
                  description: "A brand's slug. Default: the caller's default brand. It cannot be
                    changed."
                  type: string
                  maxLength: 100
              additionalProperties: false
            example:
              countries:
                - AT
                - CH
      security:
        - bearer: []
      x-permission: locators.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LocatorPreview"
              example:
                config: preview_0123456789abcdef0123456789abcdef
                expiresAt: 2026-05-04T21:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/locators/{id}:
    get:
      operationId: getSavedLocator
      summary: Get a saved locator
      tags:
        - Saved locators
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: locators.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedLocator"
              example:
                id: 3
                name: Alpine dealers
                slug: alps
                brand: default
                partnerID: null
                partnerName: null
                countries:
                  - AT
                  - CH
                categories: []
                services: []
                tiers: []
                productIDs: []
                demoReady: false
                variant: null
                radius: null
                units: null
                primaryColor: null
                secondaryColor: null
                language: null
                products: []
                url: https://dealerhub.example/alps
                embedCode: >-
                  <script src="https://dealerhub.example/widget.js"
                  async></script>

                  <dealer-locator config="alps"></dealer-locator>
                updatedAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    patch:
      operationId: changeSavedLocator
      summary: Change a locator wherever it is embedded
      tags:
        - Saved locators
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                countries:
                  maxItems: 250
                  type: array
                  items:
                    type: string
                    examples:
                      - DE
                  description: Only stores in these countries; empty for all
                categories:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Only stores in any of these categories, or in one below them
                services:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Only stores with all of these services
                tiers:
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    maxLength: 100
                  description: Only stores with any of these tiers
                productIDs:
                  maxItems: 100
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                  description: Only stores that sell any of these products
                demoReady:
                  type: boolean
                  description: Only stores with such a product, or any, ready for demonstration
                variant:
                  anyOf:
                    - type: string
                      enum:
                        - CONSUMER
                        - INSTALLER
                    - type: "null"
                  description: Null follows the brand's settings
                radius:
                  anyOf:
                    - type: number
                      exclusiveMinimum: 0
                      maximum: 600
                    - type: "null"
                  description: The first radius, in `units`. Null follows the brand's settings
                units:
                  anyOf:
                    - type: string
                      enum:
                        - km
                        - mi
                    - type: "null"
                  description: Null goes by country
                primaryColor:
                  anyOf:
                    - type: string
                      pattern: ^#([0-9a-f]{3}){1,2}$
                    - type: "null"
                  description: Null follows the brand's settings
                secondaryColor:
                  anyOf:
                    - type: string
                      pattern: ^#([0-9a-f]{3}){1,2}$
                    - type: "null"
                  description: Null follows the brand's settings
                language:
                  anyOf:
                    - type: string
                      enum:
                        - en
                        - de
                        - nl
                        - fr
                        - it
                        - es
                        - pl
                        - ja
                    - type: "null"
                  description: Null follows the host page's and the visitor's language
                partnerID:
                  description: Only this partner's stores. For a partner's user it is always their
                    company.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                  description: Visitors do not see it
                slug:
                  type: string
                  pattern: ^[a-z0-9-]{1,60}$
                  description: Brands and saved locators share one set of slugs. A former slug
                    keeps working, and is never reused.
              additionalProperties: false
            example:
              countries:
                - AT
                - CH
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: locators.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedLocator"
              example:
                id: 3
                name: Alpine dealers
                slug: alps
                brand: default
                partnerID: null
                partnerName: null
                countries:
                  - AT
                  - CH
                categories: []
                services: []
                tiers: []
                productIDs: []
                demoReady: false
                variant: null
                radius: null
                units: null
                primaryColor: null
                secondaryColor: null
                language: null
                products: []
                url: https://dealerhub.example/alps
                embedCode: >-
                  <script src="https://dealerhub.example/widget.js"
                  async></script>

                  <dealer-locator config="alps"></dealer-locator>
                updatedAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    delete:
      operationId: deleteSavedLocator
      summary: Delete a locator; pages that embed it show an error, and its slugs stay
        taken
      tags:
        - Saved locators
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: locators.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/changes:
    get:
      operationId: listChanges
      summary: List who changed what
      tags:
        - Change log
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: DATE_DESC
            type: string
            enum:
              - DATE_ASC
              - DATE_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: Only what concerns this brand
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: partnerID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: userID
          required: false
        - schema:
            type: string
            enum:
              - USER
              - PARTNER
              - STORE
              - LEAD
              - DEMO_DEVICE
              - CAMPAIGN
              - PRODUCT
              - CLASS_OF_GOODS
              - CHANNEL
              - IMPORT
              - POSTCODES
              - LOCATOR
              - BRAND
              - SETTING
              - TERM
              - API_KEY
              - WEBHOOK
              - DISTRIBUTOR
              - DELIVERY
              - CONSUMER
              - PROJECT
              - PROJECT_REQUEST
              - CLAIM
              - PROGRAMME
              - COINS
              - VOUCHER
              - BUDGET
              - BUDGET_REQUEST
          in: query
          name: entity
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: entityID
          required: false
        - schema:
            type: string
            enum:
              - CREATED
              - UPDATED
              - DELETED
              - APPROVED
              - REJECTED
              - MERGED
              - INVITED
              - HIDDEN
              - RESTORED
              - IMPORTED
              - REGISTERED
              - INVALIDATED
              - REVALIDATED
              - REVERSED
              - SENT
              - REVOKED
          in: query
          name: action
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: from
          required: false
          description: The first day, in UTC
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: to
          required: false
          description: The last day, in UTC
      security:
        - bearer: []
      x-permission: changeLog.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Change"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 310
                    createdAt: 2026-05-04T09:30:00.000Z
                    author:
                      id: 7
                      name: Alex Example
                    action: UPDATED
                    entity: STORE
                    entityID: 42
                    entityName: Example Solar
                    fields:
                      - phone
                    partner:
                      id: 41
                      name: Example Solar
                    brand: null
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/set-up-steps:
    get:
      operationId: listSetUpSteps
      summary: List what a brand needs to go live
      tags:
        - Brands
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security:
        - bearer: []
      x-permission: brands.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/SetUpStep"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - step: STORES
                    done: false
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/api-scopes:
    get:
      operationId: listApiScopes
      summary: List the scopes that a key can have
      tags:
        - API keys
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ApiScope"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - code: projects:read
                    grantable: true
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/api-keys:
    get:
      operationId: listApiKeys
      summary: List your company's or brand's API keys
      tags:
        - API keys
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: CREATED_DESC
            type: string
            enum:
              - CREATED_ASC
              - CREATED_DESC
              - NAME_ASC
              - NAME_DESC
              - LAST_USED_ASC
              - LAST_USED_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: For staff, a brand's slug. A partner's user always acts for their
            company.
        - schema:
            type: boolean
          in: query
          name: revoked
          required: false
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ApiKey"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 1
                    name: Our CRM
                    hint: dhk_012345
                    scopes:
                      - projects:write
                      - coins:read
                    createdBy:
                      id: 7
                      name: Sam Example
                    createdAt: 2026-05-04T09:30:00.000Z
                    lastUsedAt: null
                    revokedAt: null
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    post:
      operationId: createApiKey
      summary: Create an API key
      tags:
        - API keys
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                  description: Shown as the author of what the key does
                scopes:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    enum:
                      - projects:read
                      - projects:write
                      - coins:read
                      - coins:write
                      - leads:read
                      - leads:write
                      - stores:read
                      - stores:write
                      - partners:read
                      - partners:write
                      - catalog:read
                      - catalog:write
                      - deliveries:read
                      - deliveries:write
                      - vouchers:write
              required:
                - name
                - scopes
              additionalProperties: false
            example:
              name: Our CRM
              scopes:
                - projects:write
                - coins:read
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: For staff, a brand's slug. A partner's user always acts for their
            company.
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedApiKey"
              example:
                id: 1
                name: Our CRM
                hint: dhk_012345
                scopes:
                  - projects:write
                  - coins:read
                createdBy:
                  id: 7
                  name: Sam Example
                createdAt: 2026-05-04T09:30:00.000Z
                lastUsedAt: null
                revokedAt: null
                key: dhk_0123456789abcdef0123456789abcdef0123456789abcdef
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/api-keys/{id}:
    delete:
      operationId: revokeApiKey
      summary: Revoke an API key for good
      tags:
        - API keys
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/webhooks:
    get:
      operationId: listWebhooks
      summary: List your company's or brand's webhooks
      tags:
        - Webhooks
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: NAME_ASC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - CREATED_ASC
              - CREATED_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: For staff, a brand's slug. A partner's user always acts for their
            company.
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Webhook"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 1
                    name: Our CRM
                    url: https://crm.example/dealerhub
                    events:
                      - lead.created
                      - project.registered
                    active: true
                    failingSince: null
                    previousSecretUntil: null
                    createdAt: 2026-05-04T09:30:00.000Z
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    post:
      operationId: createWebhook
      summary: Create a webhook
      tags:
        - Webhooks
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                url:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: A public http or https address
                events:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    enum:
                      - lead.created
                      - lead.updated
                      - project.registered
                      - project.updated
                      - project.invalidated
                      - project.reversed
                      - certificate.issued
                      - certificate.revoked
                      - coins.changed
                      - voucher.created
                      - voucher.updated
                      - budget.changed
                      - budget_request.created
                      - budget_request.updated
                active:
                  default: true
                  type: boolean
                  description: Events that happen while it is off are not sent later
              required:
                - name
                - url
                - events
              additionalProperties: false
            example:
              name: Our CRM
              url: https://crm.example/dealerhub
              events:
                - lead.created
                - project.registered
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: For staff, a brand's slug. A partner's user always acts for their
            company.
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookWithSecret"
              example:
                id: 1
                name: Our CRM
                url: https://crm.example/dealerhub
                events:
                  - lead.created
                  - project.registered
                active: true
                failingSince: null
                previousSecretUntil: null
                createdAt: 2026-05-04T09:30:00.000Z
                secret: whsec_YW4gZXhhbXBsZSwgbm90IGEgcmVhbCBzZWNyZXQuLi4=
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/webhooks/{id}:
    get:
      operationId: getWebhook
      summary: Get a webhook
      tags:
        - Webhooks
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
              example:
                id: 1
                name: Our CRM
                url: https://crm.example/dealerhub
                events:
                  - lead.created
                  - project.registered
                active: true
                failingSince: null
                previousSecretUntil: null
                createdAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    patch:
      operationId: changeWebhook
      summary: Change a webhook, or switch it on or off
      tags:
        - Webhooks
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                url:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: A public http or https address
                events:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    enum:
                      - lead.created
                      - lead.updated
                      - project.registered
                      - project.updated
                      - project.invalidated
                      - project.reversed
                      - certificate.issued
                      - certificate.revoked
                      - coins.changed
                      - voucher.created
                      - voucher.updated
                      - budget.changed
                      - budget_request.created
                      - budget_request.updated
                active:
                  type: boolean
                  description: Events that happen while it is off are not sent later
              additionalProperties: false
            example:
              active: true
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
              example:
                id: 1
                name: Our CRM
                url: https://crm.example/dealerhub
                events:
                  - lead.created
                  - project.registered
                active: true
                failingSince: null
                previousSecretUntil: null
                createdAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
    delete:
      operationId: deleteWebhook
      summary: Delete a webhook with its log
      tags:
        - Webhooks
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/webhooks/{id}/secret:
    post:
      operationId: rotateWebhookSecret
      summary: Make a new secret; the former one also signs for 24 hours
      tags:
        - Webhooks
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookWithSecret"
              example:
                id: 1
                name: Our CRM
                url: https://crm.example/dealerhub
                events:
                  - lead.created
                  - project.registered
                active: true
                failingSince: null
                previousSecretUntil: 2026-06-02T12:00:00.000Z
                createdAt: 2026-05-04T09:30:00.000Z
                secret: whsec_YW4gZXhhbXBsZSwgbm90IGEgcmVhbCBzZWNyZXQuLi4=
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/webhooks/{id}/test:
    post:
      operationId: testWebhook
      summary: Send a test event, and tell what became of it
      tags:
        - Webhooks
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookMessage"
              example:
                id: 5b0c9c1e-7f43-4a55-9d0a-3c2f1b6e8a71
                payload:
                  type: webhook.test
                  timestamp: 2026-05-04T10:00:00.000Z
                  data:
                    id: 1
                    version: 1
                    brand: null
                    partnerID: null
                status: DELIVERED
                attempts: 1
                lastAttemptAt: 2026-05-04T10:00:01.000Z
                nextAttemptAt: null
                responseStatus: 204
                failure: null
                durationMs: 84
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/webhooks/{id}/messages:
    get:
      operationId: listWebhookMessages
      summary: List a webhook's messages of the last 30 days
      tags:
        - Webhooks
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: CREATED_DESC
            type: string
            enum:
              - CREATED_ASC
              - CREATED_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            enum:
              - PENDING
              - DELIVERED
              - FAILED
          in: query
          name: status
          required: false
          description: "`PENDING` will be tried again by itself; `FAILED` will not"
        - schema:
            type: string
            enum:
              - lead.created
              - lead.updated
              - project.registered
              - project.updated
              - project.invalidated
              - project.reversed
              - certificate.issued
              - certificate.revoked
              - coins.changed
              - voucher.created
              - voucher.updated
              - budget.changed
              - budget_request.created
              - budget_request.updated
              - webhook.test
          in: query
          name: type
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/WebhookMessage"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 5b0c9c1e-7f43-4a55-9d0a-3c2f1b6e8a71
                    payload:
                      type: project.registered
                      timestamp: 2026-05-04T10:00:00.000Z
                      data:
                        id: 815
                        version: 2
                        brand: default
                        partnerID: 41
                    status: DELIVERED
                    attempts: 1
                    lastAttemptAt: 2026-05-04T10:00:01.000Z
                    nextAttemptAt: null
                    responseStatus: 204
                    failure: null
                    durationMs: 84
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/webhooks/{id}/messages/{messageID}/replay:
    post:
      operationId: replayWebhookMessage
      summary: Send a message again, and tell what became of it
      tags:
        - Webhooks
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$
          in: path
          name: messageID
          required: true
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookMessage"
              example:
                id: 5b0c9c1e-7f43-4a55-9d0a-3c2f1b6e8a71
                payload:
                  type: project.registered
                  timestamp: 2026-05-04T10:00:00.000Z
                  data:
                    id: 815
                    version: 2
                    brand: default
                    partnerID: 41
                status: DELIVERED
                attempts: 1
                lastAttemptAt: 2026-05-04T10:00:01.000Z
                nextAttemptAt: null
                responseStatus: 204
                failure: null
                durationMs: 84
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/webhooks/{id}/replay:
    post:
      operationId: replayFailedWebhookMessages
      summary: Queue all failed messages again
      tags:
        - Webhooks
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: apiKeys.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  queued:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - queued
              example:
                queued: 12
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/solar/distributors/proposals:
    post:
      operationId: proposeDistributor
      summary: Name one that is not listed
      tags:
        - Distributors
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                country:
                  description: "Default: the installer's"
                  type: string
                  examples:
                    - DE
              required:
                - name
              additionalProperties: false
            example:
              name: Example Wholesale
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: installerID
          required: false
          description: "Default: the caller's company"
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Distributor"
              example:
                id: 1
                name: Example Wholesale
                countries:
                  - AT
                  - DE
                status: PROPOSED
                partner: null
                proposedBy:
                  id: 41
                  name: Example Solar
                installerCount: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/distributors/default:
    get:
      operationId: getDefaultDistributor
      summary: Get an installer’s default
      tags:
        - Distributors
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: installerID
          required: false
          description: "Default: the caller's company"
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  distributor:
                    anyOf:
                      - $ref: "#/components/schemas/Distributor"
                      - type: "null"
                required:
                  - distributor
              example:
                distributor:
                  id: 1
                  name: Example Wholesale
                  countries:
                    - AT
                    - DE
                  status: LISTED
                  partner: null
                  proposedBy: null
                  installerCount: 12
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
    put:
      operationId: setDefaultDistributor
      summary: Set an installer’s default
      tags:
        - Distributors
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                distributorID:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
              required:
                - distributorID
              additionalProperties: false
            example:
              distributorID: 1
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: installerID
          required: false
          description: "Default: the caller's company"
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  distributor:
                    anyOf:
                      - $ref: "#/components/schemas/Distributor"
                      - type: "null"
                required:
                  - distributor
              example:
                distributor:
                  id: 1
                  name: Example Wholesale
                  countries:
                    - AT
                    - DE
                  status: LISTED
                  partner: null
                  proposedBy: null
                  installerCount: 12
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/distributors/installers:
    get:
      operationId: listLinkedInstallers
      summary: List the linked installers
      tags:
        - Distributors
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: NAME_ASC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - CITY_ASC
              - CITY_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: distributorID
          required: false
          description: "Default: the caller's own; for staff, any"
      security:
        - bearer: []
      x-permission: deliveries.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/LinkedInstaller"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 41
                    name: Example Solar
                    zipcode: "10115"
                    city: Berlin
                    country: DE
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `deliveries:write`.
  /v1/solar/distributors/{id}/installers/{installerID}:
    put:
      operationId: linkInstaller
      summary: Let it register for an installer
      tags:
        - Distributors
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: installerID
          required: true
      security:
        - bearer: []
      x-permission: projects.manage
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `projects:write`.
    delete:
      operationId: unlinkInstaller
      summary: End its link with an installer
      tags:
        - Distributors
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: installerID
          required: true
      security:
        - bearer: []
      x-permission: projects.manage
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `projects:write`.
  /v1/solar/distributors:
    get:
      operationId: listDistributors
      summary: List distributors
      tags:
        - Distributors
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: NAME_ASC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - STATUS_ASC
              - STATUS_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: false
          description: Those that serve it
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - LISTED
                - PROPOSED
                - ARCHIVED
          in: query
          name: status
          required: false
          description: "Default: all but `ARCHIVED`"
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: installerID
          required: false
          description: Leave out what other installers have proposed
        - schema:
            type: boolean
          in: query
          name: own
          required: false
          description: Only the one that the caller acts for
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Distributor"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 1
                    name: Example Wholesale
                    countries:
                      - AT
                      - DE
                    status: LISTED
                    partner: null
                    proposedBy: null
                    installerCount: 12
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
    post:
      operationId: createDistributor
      summary: Create a distributor
      tags:
        - Distributors
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                countries:
                  minItems: 1
                  maxItems: 250
                  type: array
                  items:
                    type: string
                    examples:
                      - DE
                partnerID:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
              required:
                - name
                - countries
              additionalProperties: false
            example:
              name: Example Wholesale
              countries:
                - AT
                - DE
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
      security:
        - bearer: []
      x-permission: projects.manage
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Distributor"
              example:
                id: 1
                name: Example Wholesale
                countries:
                  - AT
                  - DE
                status: LISTED
                partner: null
                proposedBy: null
                installerCount: 12
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `projects:write`.
  /v1/solar/distributors/import:
    post:
      operationId: importDistributors
      summary: Import XLSX, CSV or TSV
      tags:
        - Distributors
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: (the file)
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Report what would happen, and store nothing
        - schema:
            maxItems: 2
            type: array
            items:
              type: string
              maxLength: 300
              pattern: ^(name|countries)=
          in: query
          name: map
          required: false
          description: "`FIELD=COLUMN`, by header or letter; repeat it for each field.
            Without a column, the field is left out."
      security:
        - bearer: []
      x-permission: projects.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DistributorImportReport"
              example:
                created: 1
                updated: 0
                unchanged: 0
                rejected: []
                warnings: []
                preview:
                  - row: 2
                    name: Example Wholesale
                    countries:
                      - AT
                      - DE
                headers:
                  - Name
                  - Countries
                columns:
                  - field: name
                    column: Name
                  - field: countries
                    column: Countries
                unusedColumns: []
                skippedSheets: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `projects:write`.
  /v1/solar/distributors/{id}:
    get:
      operationId: getDistributor
      summary: Get a distributor
      tags:
        - Distributors
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Distributor"
              example:
                id: 1
                name: Example Wholesale
                countries:
                  - AT
                  - DE
                status: LISTED
                partner: null
                proposedBy: null
                installerCount: 12
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
    patch:
      operationId: changeDistributor
      summary: Change, list or archive it
      tags:
        - Distributors
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                countries:
                  minItems: 1
                  maxItems: 250
                  type: array
                  items:
                    type: string
                    examples:
                      - DE
                partnerID:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                status:
                  type: string
                  enum:
                    - LISTED
                    - PROPOSED
                    - ARCHIVED
                  description: For a proposal, `LISTED` accepts it and `ARCHIVED` rejects it
              additionalProperties: false
            example:
              status: LISTED
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Distributor"
              example:
                id: 1
                name: Example Wholesale
                countries:
                  - AT
                  - DE
                status: LISTED
                partner: null
                proposedBy: null
                installerCount: 12
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `projects:write`.
  /v1/solar/distributors/{id}/merge:
    post:
      operationId: mergeDistributor
      summary: Merge it into another
      tags:
        - Distributors
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                targetID:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                  description: The listed distributor that stays
              required:
                - targetID
              additionalProperties: false
            example:
              targetID: 1
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Distributor"
              example:
                id: 1
                name: Example Wholesale
                countries:
                  - AT
                  - DE
                status: LISTED
                partner: null
                proposedBy: null
                installerCount: 12
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `projects:write`.
  /v1/solar/deliveries:
    post:
      operationId: saveDeliveries
      summary: Add or correct delivered panels
      tags:
        - Deliveries
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                deliveries:
                  minItems: 1
                  type: array
                  items:
                    type: object
                    properties:
                      orderNumber:
                        anyOf:
                          - type: string
                            minLength: 1
                            maxLength: 100
                          - type: "null"
                      deliveryNumber:
                        anyOf:
                          - type: string
                            minLength: 1
                            maxLength: 100
                          - type: "null"
                      deliveredOn:
                        anyOf:
                          - type: string
                            format: date
                            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                          - type: "null"
                      pallets:
                        minItems: 1
                        type: array
                        items:
                          type: object
                          properties:
                            palletNumber:
                              anyOf:
                                - type: string
                                  minLength: 1
                                  maxLength: 100
                                - type: "null"
                            panels:
                              minItems: 1
                              type: array
                              items:
                                type: object
                                properties:
                                  serialNumber:
                                    type: string
                                    minLength: 1
                                    maxLength: 100
                                  ean:
                                    anyOf:
                                      - type: string
                                        minLength: 1
                                        maxLength: 100
                                      - type: "null"
                                  model:
                                    description: A name or article number. A new panel needs this or `ean`.
                                    anyOf:
                                      - type: string
                                        minLength: 1
                                        maxLength: 200
                                      - type: "null"
                                  pmax:
                                    description: In watts
                                    anyOf:
                                      - type: number
                                        minimum: 5
                                        maximum: 2000
                                      - type: "null"
                                  vpm:
                                    description: In volts
                                    anyOf:
                                      - type: number
                                        minimum: 1
                                        maximum: 500
                                      - type: "null"
                                  ipm:
                                    description: In amperes
                                    anyOf:
                                      - type: number
                                        minimum: 0.1
                                        maximum: 100
                                      - type: "null"
                                required:
                                  - serialNumber
                                additionalProperties: false
                          required:
                            - panels
                          additionalProperties: false
                    required:
                      - pallets
                    additionalProperties: false
              required:
                - deliveries
              additionalProperties: false
            example:
              deliveries:
                - orderNumber: ORD-1001
                  deliveryNumber: DN-2001
                  deliveredOn: 2026-05-04
                  pallets:
                    - palletNumber: PAL-3001
                      panels:
                        - serialNumber: SV100001
                          model: Alpha 405
                          pmax: 407.2
                          vpm: 42.3
                          ipm: 9.63
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Report what would happen, and store nothing
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: distributorID
          required: false
          description: "For staff: whose deliveries these are. Default: the brand's own."
      security:
        - bearer: []
      x-permission: deliveries.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveriesReport"
              example:
                created: 1
                updated: 0
                unchanged: 0
                rejected: []
                warnings: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `deliveries:write`.
    get:
      operationId: listDeliveries
      summary: List deliveries
      tags:
        - Deliveries
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: UPDATED_DESC
            type: string
            enum:
              - DELIVERY_ASC
              - DELIVERY_DESC
              - ORDER_ASC
              - ORDER_DESC
              - DATE_ASC
              - DATE_DESC
              - UPDATED_ASC
              - UPDATED_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: distributorID
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: deliveredFrom
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: deliveredTo
          required: false
        - schema:
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
          in: query
          name: updatedSince
          required: false
          description: Those whose panels changed then or later
      security:
        - bearer: []
      x-permission: deliveries.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Delivery"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 1
                    orderNumber: ORD-1001
                    deliveryNumber: DN-2001
                    deliveredOn: 2026-05-04
                    distributor:
                      id: 1
                      name: Example Wholesale
                    palletCount: 3
                    panelCount: 60
                    registeredCount: 20
                    updatedAt: 2026-05-04T08:30:00Z
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `deliveries:write`.
  /v1/solar/deliveries/import:
    post:
      operationId: importDeliveries
      summary: Import XLSX, CSV or TSV
      tags:
        - Deliveries
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: (the file)
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Report what would happen, and store nothing
        - schema:
            maxItems: 11
            type: array
            items:
              type: string
              maxLength: 300
              pattern: ^(serialNumber|ean|model|orderNumber|deliveryNumber|palletNumber|deliveredOn|pmax|vpm|ipm|distributor)=
          in: query
          name: map
          required: false
          description: "`FIELD=COLUMN`, by header or letter; repeat it for each field.
            Without a column, the field is left out."
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: distributorID
          required: false
          description: "For staff: whose deliveries these are. Default: the brand's own."
      security:
        - bearer: []
      x-permission: deliveries.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryImportReport"
              example:
                created: 0
                updated: 1
                unchanged: 0
                rejected: []
                warnings: []
                preview:
                  - row: 2
                    orderNumber: ORD-1001
                    deliveryNumber: DN-2001
                    deliveredOn: 2026-05-04
                    serialNumber: SV100001
                    model: Alpha 405
                    pmax: 407.2
                    vpm: 42.3
                    ipm: 9.63
                    palletNumber: PAL-3001
                headers:
                  - S/N
                  - Pmpp
                columns:
                  - field: serialNumber
                    column: S/N
                  - field: pmax
                    column: Pmpp
                unusedColumns: []
                skippedSheets: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `deliveries:write`.
  /v1/solar/deliveries/template:
    get:
      operationId: getDeliveryTemplate
      summary: Download an empty file to fill in
      tags:
        - Deliveries
      parameters:
        - schema:
            default: csv
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
      security:
        - bearer: []
      x-permission: deliveries.write
      responses:
        "200":
          description: Success
          content:
            text/csv:
              schema: {}
              example: Order number,Delivery number,…
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `deliveries:write`.
  /v1/solar/deliveries/tree:
    post:
      operationId: searchDeliveries
      summary: Find panels by number, as a tree
      tags:
        - Deliveries
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DeliverySearchInput"
            example:
              serialNumber: SV100001
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: boolean
          in: query
          name: fetchChildren
          required: false
          description: Give every level, down to the panels
      security:
        - bearer: []
      x-permission: deliveries.lookUp
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/DeliveryNode"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - type: ORDER
                    number: ORD-1001
                    childrenSize: 1
                    leafSize: 1
                    childrenRequest:
                      serialNumber: SV100001
                    children:
                      - type: DELIVERY
                        number: DN-2001
                        childrenSize: 1
                        leafSize: 1
                        childrenRequest:
                          serialNumber: SV100001
                        children:
                          - type: PALLET
                            number: PAL-3001
                            childrenSize: 1
                            leafSize: 1
                            childrenRequest:
                              serialNumber: SV100001
                            children:
                              - type: PANEL
                                number: SV100001
                                childrenSize: 0
                                leafSize: 1
                                childrenRequest:
                                  serialNumber: SV100001
                                children: []
                                panel:
                                  orderNumber: ORD-1001
                                  deliveryNumber: DN-2001
                                  deliveredOn: 2026-05-04
                                  serialNumber: SV100001
                                  model: Alpha 405
                                  pmax: 407.2
                                  vpm: 42.3
                                  ipm: 9.63
                                  palletNumber: PAL-3001
                                  ean: null
                                  productID: 7
                                  registered: false
                                  projectID: null
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write` or `deliveries:read` or
        `deliveries:write`.
  /v1/solar/deliveries/panels:
    get:
      operationId: listFlashData
      summary: Flash data, as a list or report
      tags:
        - Deliveries
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: SERIAL_ASC
            type: string
            enum:
              - SERIAL_ASC
              - SERIAL_DESC
              - PALLET_ASC
              - PALLET_DESC
              - PMAX_ASC
              - PMAX_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            anyOf:
              - type: string
                maxLength: 100
              - type: "null"
          in: query
          name: serialNumber
          required: false
          description: If no panel has it, it is taken for a pallet number
        - schema:
            anyOf:
              - type: string
                maxLength: 100
              - type: "null"
          in: query
          name: palletNr
          required: false
        - schema:
            anyOf:
              - type: string
                maxLength: 100
              - type: "null"
          in: query
          name: shippingERP
          required: false
          description: The delivery number
        - schema:
            anyOf:
              - type: string
                maxLength: 100
              - type: "null"
          in: query
          name: orderERP
          required: false
          description: The order number
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: deliveryID
          required: false
          description: For staff, and for the distributor whose delivery it is
      security:
        - bearer: []
      x-permission: deliveries.lookUp
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/FlashPanel"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - orderNumber: ORD-1001
                    deliveryNumber: DN-2001
                    deliveredOn: 2026-05-04
                    serialNumber: SV100001
                    model: Alpha 405
                    pmax: 407.2
                    vpm: 42.3
                    ipm: 9.63
                    palletNumber: PAL-3001
                    ean: null
                    productID: 7
                    registered: false
                    projectID: null
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write` or `deliveries:read` or
        `deliveries:write`.
  /v1/solar/deliveries/duplicated-serials:
    get:
      operationId: listDuplicatedSerials
      summary: Serials in several projects
      tags:
        - Deliveries
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: SERIAL_ASC
            type: string
            enum:
              - SERIAL_ASC
              - SERIAL_DESC
              - PROJECTS_ASC
              - PROJECTS_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: boolean
          in: query
          name: withoutReversed
          required: false
          description: Leave out reversed projects
      security:
        - bearer: []
      x-permission: projects.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/DuplicatedSerial"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - serialNumber: SV100001
                    projects:
                      - id: 5
                        name: Garden house
                        status: REGISTERED
                        installer:
                          id: 41
                          name: Example Solar
                      - id: 9
                        name: Barn
                        status: CONCEPT
                        installer:
                          id: 41
                          name: Example Solar
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `projects:write`.
  /v1/solar/deliveries/{id}:
    get:
      operationId: getDelivery
      summary: Get a delivery
      tags:
        - Deliveries
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: deliveries.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
              example:
                id: 1
                orderNumber: ORD-1001
                deliveryNumber: DN-2001
                deliveredOn: 2026-05-04
                distributor:
                  id: 1
                  name: Example Wholesale
                palletCount: 3
                panelCount: 60
                registeredCount: 20
                updatedAt: 2026-05-04T08:30:00Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `deliveries:write`.
    delete:
      operationId: deleteDelivery
      summary: Delete one that no project uses
      tags:
        - Deliveries
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: deliveries.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `deliveries:write`.
  /v1/solar/deliveries/{id}/remove-panels:
    post:
      operationId: removeDeliveredPanels
      summary: Remove unused panels from it
      tags:
        - Deliveries
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                serialNumbers:
                  minItems: 1
                  maxItems: 1000
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
              required:
                - serialNumbers
              additionalProperties: false
            example:
              serialNumbers:
                - SV100001
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: deliveries.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  removed:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - removed
              example:
                removed: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `deliveries:write`.
  /v1/consumers:
    get:
      operationId: listConsumers
      summary: Search customers
      tags:
        - Consumers
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: NAME_ASC
            type: string
            enum:
              - NAME_ASC
              - NAME_DESC
              - UPDATED_ASC
              - UPDATED_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: partnerID
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: lastname
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: email
          required: false
        - schema:
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
          in: query
          name: updatedSince
          required: false
      security:
        - bearer: []
      x-permission: consumers.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Consumer"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - consumerID: 5
                    type: PRIVATE
                    name: Alex Example
                    person:
                      salutation: EMPTY
                      title: null
                      firstname: Alex
                      lastname: Example
                      birthdate: null
                      email: alex@example.com
                      phone: null
                      phonemobile: null
                      fax: null
                      address: null
                    company: null
                    homepage: null
                    taxnumber: null
                    salestaxid: null
                    gln: null
                    erpnumber: null
                    language: null
                    updatedAt: 2026-05-04T09:30:00.000Z
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
    post:
      operationId: createConsumer
      summary: Add a customer of one's own company
      tags:
        - Consumers
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  description: "Default: `BUSINESS` if there is a company"
                  type: string
                  enum:
                    - PRIVATE
                    - BUSINESS
                person:
                  type: object
                  properties:
                    salutation:
                      type: string
                      enum:
                        - EMPTY
                        - MR
                        - MS
                    title:
                      anyOf:
                        - type: string
                          maxLength: 50
                        - type: "null"
                    firstname:
                      anyOf:
                        - type: string
                          minLength: 1
                          maxLength: 100
                        - type: "null"
                    lastname:
                      anyOf:
                        - type: string
                          minLength: 1
                          maxLength: 100
                        - type: "null"
                    birthdate:
                      anyOf:
                        - type: string
                          format: date
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                        - type: "null"
                    email:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    phone:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    phonemobile:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    fax:
                      anyOf:
                        - type: string
                          maxLength: 20
                        - type: "null"
                    address:
                      anyOf:
                        - type: object
                          properties:
                            street:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            nr:
                              anyOf:
                                - type: string
                                  maxLength: 30
                                - type: "null"
                            complement:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            zipcode:
                              anyOf:
                                - type: string
                                  maxLength: 20
                                - type: "null"
                            city:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            state:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            country:
                              type: string
                              examples:
                                - DE
                          required:
                            - country
                          additionalProperties: false
                        - type: "null"
                  additionalProperties: false
                company:
                  description: For a business only
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: "null"
                homepage:
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
                taxnumber:
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                salestaxid:
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                gln:
                  anyOf:
                    - type: string
                      maxLength: 13
                    - type: "null"
                erpnumber:
                  description: The partner's own customer number
                  anyOf:
                    - type: string
                      maxLength: 50
                    - type: "null"
                language:
                  description: "Of documents and mail. Default: by the country."
                  anyOf:
                    - type: string
                      pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                      description: A language without translations falls back to English.
                      examples:
                        - en
                    - type: "null"
              additionalProperties: false
            example:
              person:
                firstname: Alex
                lastname: Example
                email: alex@example.com
      security:
        - bearer: []
      x-permission: consumers.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consumer"
              example:
                consumerID: 5
                type: PRIVATE
                name: Alex Example
                person:
                  salutation: EMPTY
                  title: null
                  firstname: Alex
                  lastname: Example
                  birthdate: null
                  email: alex@example.com
                  phone: null
                  phonemobile: null
                  fax: null
                  address: null
                company: null
                homepage: null
                taxnumber: null
                salestaxid: null
                gln: null
                erpnumber: null
                language: null
                updatedAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/consumers/{id}:
    get:
      operationId: getConsumer
      summary: Get a customer
      tags:
        - Consumers
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: consumers.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consumer"
              example:
                consumerID: 5
                type: PRIVATE
                name: Alex Example
                person:
                  salutation: EMPTY
                  title: null
                  firstname: Alex
                  lastname: Example
                  birthdate: null
                  email: alex@example.com
                  phone: null
                  phonemobile: null
                  fax: null
                  address: null
                company: null
                homepage: null
                taxnumber: null
                salestaxid: null
                gln: null
                erpnumber: null
                language: null
                updatedAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
    put:
      operationId: replaceConsumer
      summary: Correct a customer's details
      tags:
        - Consumers
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  description: "Default: `BUSINESS` if there is a company"
                  type: string
                  enum:
                    - PRIVATE
                    - BUSINESS
                person:
                  type: object
                  properties:
                    salutation:
                      type: string
                      enum:
                        - EMPTY
                        - MR
                        - MS
                    title:
                      anyOf:
                        - type: string
                          maxLength: 50
                        - type: "null"
                    firstname:
                      anyOf:
                        - type: string
                          minLength: 1
                          maxLength: 100
                        - type: "null"
                    lastname:
                      anyOf:
                        - type: string
                          minLength: 1
                          maxLength: 100
                        - type: "null"
                    birthdate:
                      anyOf:
                        - type: string
                          format: date
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                        - type: "null"
                    email:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    phone:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    phonemobile:
                      anyOf:
                        - type: string
                          maxLength: 100
                        - type: "null"
                    fax:
                      anyOf:
                        - type: string
                          maxLength: 20
                        - type: "null"
                    address:
                      anyOf:
                        - type: object
                          properties:
                            street:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            nr:
                              anyOf:
                                - type: string
                                  maxLength: 30
                                - type: "null"
                            complement:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            zipcode:
                              anyOf:
                                - type: string
                                  maxLength: 20
                                - type: "null"
                            city:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            state:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            country:
                              type: string
                              examples:
                                - DE
                          required:
                            - country
                          additionalProperties: false
                        - type: "null"
                  additionalProperties: false
                company:
                  description: For a business only
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: "null"
                homepage:
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
                taxnumber:
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                salestaxid:
                  anyOf:
                    - type: string
                      maxLength: 20
                    - type: "null"
                gln:
                  anyOf:
                    - type: string
                      maxLength: 13
                    - type: "null"
                erpnumber:
                  description: The partner's own customer number
                  anyOf:
                    - type: string
                      maxLength: 50
                    - type: "null"
                language:
                  description: "Of documents and mail. Default: by the country."
                  anyOf:
                    - type: string
                      pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                      description: A language without translations falls back to English.
                      examples:
                        - en
                    - type: "null"
              additionalProperties: false
            example:
              person:
                firstname: Alex
                lastname: Example
                email: alex@example.com
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: consumers.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consumer"
              example:
                consumerID: 5
                type: PRIVATE
                name: Alex Example
                person:
                  salutation: EMPTY
                  title: null
                  firstname: Alex
                  lastname: Example
                  birthdate: null
                  email: alex@example.com
                  phone: null
                  phonemobile: null
                  fax: null
                  address: null
                company: null
                homepage: null
                taxnumber: null
                salestaxid: null
                gln: null
                erpnumber: null
                language: null
                updatedAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/projects/create-and-register:
    post:
      operationId: createAndRegisterProject
      summary: Register a project in one call, all or nothing
      tags:
        - Solar projects
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                externalID:
                  description: The id in the caller's own system, unique for the installer
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 100
                    - type: "null"
                description:
                  anyOf:
                    - type: string
                      maxLength: 5000
                    - type: "null"
                installationPlace:
                  anyOf:
                    - type: string
                      enum:
                        - ROOFTOP
                        - GROUND_MOUNT
                    - type: "null"
                installationType:
                  anyOf:
                    - type: string
                      enum:
                        - RESIDENTIAL
                        - COMMERCIAL
                    - type: "null"
                systemSize:
                  description: In kWp
                  anyOf:
                    - type: number
                      minimum: 0.001
                      maximum: 1000000
                    - type: "null"
                installationDate:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                invoiceDate:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                installerID:
                  description: "Default: the caller's company. Staff and distributors must give
                    it."
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                distributorID:
                  description: "Default: the installer's default distributor"
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                consumer:
                  anyOf:
                    - description: A new consumer; or `consumerID` alone for a known one; or both, to
                        replace its details
                      type: object
                      properties:
                        type:
                          description: "Default: `BUSINESS` if there is a company"
                          type: string
                          enum:
                            - PRIVATE
                            - BUSINESS
                        person:
                          type: object
                          properties:
                            salutation:
                              type: string
                              enum:
                                - EMPTY
                                - MR
                                - MS
                            title:
                              anyOf:
                                - type: string
                                  maxLength: 50
                                - type: "null"
                            firstname:
                              anyOf:
                                - type: string
                                  minLength: 1
                                  maxLength: 100
                                - type: "null"
                            lastname:
                              anyOf:
                                - type: string
                                  minLength: 1
                                  maxLength: 100
                                - type: "null"
                            birthdate:
                              anyOf:
                                - type: string
                                  format: date
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                                - type: "null"
                            email:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            phone:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            phonemobile:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            fax:
                              anyOf:
                                - type: string
                                  maxLength: 20
                                - type: "null"
                            address:
                              anyOf:
                                - type: object
                                  properties:
                                    street:
                                      anyOf:
                                        - type: string
                                          maxLength: 200
                                        - type: "null"
                                    nr:
                                      anyOf:
                                        - type: string
                                          maxLength: 30
                                        - type: "null"
                                    complement:
                                      anyOf:
                                        - type: string
                                          maxLength: 200
                                        - type: "null"
                                    zipcode:
                                      anyOf:
                                        - type: string
                                          maxLength: 20
                                        - type: "null"
                                    city:
                                      anyOf:
                                        - type: string
                                          maxLength: 200
                                        - type: "null"
                                    state:
                                      anyOf:
                                        - type: string
                                          maxLength: 100
                                        - type: "null"
                                    country:
                                      type: string
                                      examples:
                                        - DE
                                  required:
                                    - country
                                  additionalProperties: false
                                - type: "null"
                          additionalProperties: false
                        company:
                          description: For a business only
                          anyOf:
                            - type: string
                              maxLength: 200
                            - type: "null"
                        homepage:
                          anyOf:
                            - type: string
                              maxLength: 500
                            - type: "null"
                        taxnumber:
                          anyOf:
                            - type: string
                              maxLength: 20
                            - type: "null"
                        salestaxid:
                          anyOf:
                            - type: string
                              maxLength: 20
                            - type: "null"
                        gln:
                          anyOf:
                            - type: string
                              maxLength: 13
                            - type: "null"
                        erpnumber:
                          description: The partner's own customer number
                          anyOf:
                            - type: string
                              maxLength: 50
                            - type: "null"
                        language:
                          description: "Of documents and mail. Default: by the country."
                          anyOf:
                            - type: string
                              pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                              description: A language without translations falls back to English.
                              examples:
                                - en
                            - type: "null"
                        consumerID:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                      additionalProperties: false
                    - type: "null"
                installationSite:
                  anyOf:
                    - type: object
                      properties:
                        address:
                          type: object
                          properties:
                            street:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            nr:
                              anyOf:
                                - type: string
                                  maxLength: 30
                                - type: "null"
                            complement:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            zipcode:
                              anyOf:
                                - type: string
                                  maxLength: 20
                                - type: "null"
                            city:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            state:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            country:
                              type: string
                              examples:
                                - DE
                          required:
                            - country
                          additionalProperties: false
                        company:
                          anyOf:
                            - type: string
                              maxLength: 200
                            - type: "null"
                        person:
                          description: The contact at the site, if that is not the consumer
                          anyOf:
                            - type: object
                              properties:
                                salutation:
                                  default: EMPTY
                                  type: string
                                  enum:
                                    - EMPTY
                                    - MR
                                    - MS
                                title:
                                  anyOf:
                                    - type: string
                                      maxLength: 50
                                    - type: "null"
                                firstname:
                                  anyOf:
                                    - type: string
                                      maxLength: 100
                                    - type: "null"
                                lastname:
                                  anyOf:
                                    - type: string
                                      maxLength: 100
                                    - type: "null"
                                email:
                                  anyOf:
                                    - type: string
                                      maxLength: 100
                                    - type: "null"
                                phone:
                                  anyOf:
                                    - type: string
                                      maxLength: 100
                                    - type: "null"
                              additionalProperties: false
                            - type: "null"
                      required:
                        - address
                      additionalProperties: false
                    - type: "null"
                sendToConsumer:
                  description: "Mail the certificate to the consumer. Default: true."
                  type: boolean
                sendToInstaller:
                  description: "Mail the certificate to the installer. Default: false."
                  type: boolean
                leadID:
                  description: The lead that it came from. Without `consumer`, the visitor becomes
                    the consumer.
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                panels:
                  maxItems: 50000
                  type: array
                  items:
                    $ref: "#/components/schemas/PanelRequestInput"
              required:
                - name
              additionalProperties: false
            example:
              externalID: crm-4711
              name: Harbour Street roof
              systemSize: 0.405
              installationPlace: ROOFTOP
              installationType: RESIDENTIAL
              installationDate: 2026-05-04
              distributorID: 1
              consumer:
                person:
                  firstname: Alex
                  lastname: Example
                  email: alex@example.com
              installationSite:
                address:
                  street: Harbour Street
                  nr: "1"
                  zipcode: "2000"
                  city: Sydney
                  state: NSW
                  country: AU
              panels:
                - serialnumber: A405-000123
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: boolean
          in: query
          name: dryRun
          required: false
          description: Run every check, store nothing, and answer 200
        - schema:
            type: string
            pattern: ^("[ !#-~]{1,255}"|[ !#-~]{1,255})$
          in: header
          name: idempotency-key
          required: false
          description: For 30 days, a repeat with this key gets the first answer and
            changes nothing
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  registeredSystemSize:
                    type: number
                    description: In kWp, by the catalog's wattage of the panels
                  panelCount:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                  unverifiedPanelCount:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                    description: Panels with a serial that no delivery has
                  dryRun:
                    type: boolean
                    enum:
                      - true
                  warnings:
                    type: array
                    items:
                      $ref: "#/components/schemas/ProjectWarning"
                required:
                  - registeredSystemSize
                  - panelCount
                  - unverifiedPanelCount
                  - dryRun
                  - warnings
              example:
                dryRun: true
                registeredSystemSize: 0.405
                panelCount: 1
                unverifiedPanelCount: 0
                warnings: []
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Project"
              example:
                id: 12
                externalID: crm-4711
                status: REGISTERED
                statusCode: 2
                version: 1
                updatedAt: 2026-05-04T09:30:00.000Z
                name: Harbour Street roof
                systemSize: 0.405
                installationPlace: ROOFTOP
                installationType: RESIDENTIAL
                installationDate: 2026-05-04
                brand: default
                description: null
                statusReason: null
                source: THIRD_PARTY
                registeredSystemSize: 0.405
                sizeCategory: UP_TO_25_KWP
                panelCount: 1
                unverifiedPanelCount: 0
                invoiceDate: null
                installer:
                  id: 3
                  name: Example Solar
                distributor:
                  id: 1
                  name: Example Wholesale
                consumer:
                  consumerID: 5
                  type: PRIVATE
                  name: Alex Example
                  person:
                    salutation: EMPTY
                    title: null
                    firstname: Alex
                    lastname: Example
                    birthdate: null
                    email: alex@example.com
                    phone: null
                    phonemobile: null
                    fax: null
                    address: null
                  company: null
                  homepage: null
                  taxnumber: null
                  salestaxid: null
                  gln: null
                  erpnumber: null
                  language: null
                  updatedAt: 2026-05-04T09:30:00.000Z
                installationSite:
                  address:
                    street: Harbour Street
                    nr: "1"
                    zipcode: "2000"
                    city: Sydney
                    state: NSW
                    country: AU
                    complement: null
                  company: null
                  person: null
                location:
                  lat: -33.87
                  lng: 151.21
                restricted: false
                leadID: null
                sendToConsumer: true
                sendToInstaller: false
                createdAt: 2026-05-04T09:30:00.000Z
                registeredAt: 2026-05-04T09:30:00.000Z
                reversedAt: null
                panelGroups:
                  - productID: 7
                    model: Alpha 405
                    watts: 405
                    quantity: 1
                    erp_order_nr: SO-1001
                    erp_shipping_nr: DN-2001
                    palletnumber: PL-3001
                    family: Alpha
                    withoutSerial: 0
                    unverified: 0
                    taken: 0
                files: []
                missing: []
                warnings: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/projects:
    post:
      operationId: createProject
      summary: Start a draft, which needs only a name
      tags:
        - Solar projects
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                externalID:
                  description: The id in the caller's own system, unique for the installer
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 100
                    - type: "null"
                description:
                  anyOf:
                    - type: string
                      maxLength: 5000
                    - type: "null"
                installationPlace:
                  anyOf:
                    - type: string
                      enum:
                        - ROOFTOP
                        - GROUND_MOUNT
                    - type: "null"
                installationType:
                  anyOf:
                    - type: string
                      enum:
                        - RESIDENTIAL
                        - COMMERCIAL
                    - type: "null"
                systemSize:
                  description: In kWp
                  anyOf:
                    - type: number
                      minimum: 0.001
                      maximum: 1000000
                    - type: "null"
                installationDate:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                invoiceDate:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                installerID:
                  description: "Default: the caller's company. Staff and distributors must give
                    it."
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                distributorID:
                  description: "Default: the installer's default distributor"
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                consumer:
                  anyOf:
                    - description: A new consumer; or `consumerID` alone for a known one; or both, to
                        replace its details
                      type: object
                      properties:
                        type:
                          description: "Default: `BUSINESS` if there is a company"
                          type: string
                          enum:
                            - PRIVATE
                            - BUSINESS
                        person:
                          type: object
                          properties:
                            salutation:
                              type: string
                              enum:
                                - EMPTY
                                - MR
                                - MS
                            title:
                              anyOf:
                                - type: string
                                  maxLength: 50
                                - type: "null"
                            firstname:
                              anyOf:
                                - type: string
                                  minLength: 1
                                  maxLength: 100
                                - type: "null"
                            lastname:
                              anyOf:
                                - type: string
                                  minLength: 1
                                  maxLength: 100
                                - type: "null"
                            birthdate:
                              anyOf:
                                - type: string
                                  format: date
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                                - type: "null"
                            email:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            phone:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            phonemobile:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            fax:
                              anyOf:
                                - type: string
                                  maxLength: 20
                                - type: "null"
                            address:
                              anyOf:
                                - type: object
                                  properties:
                                    street:
                                      anyOf:
                                        - type: string
                                          maxLength: 200
                                        - type: "null"
                                    nr:
                                      anyOf:
                                        - type: string
                                          maxLength: 30
                                        - type: "null"
                                    complement:
                                      anyOf:
                                        - type: string
                                          maxLength: 200
                                        - type: "null"
                                    zipcode:
                                      anyOf:
                                        - type: string
                                          maxLength: 20
                                        - type: "null"
                                    city:
                                      anyOf:
                                        - type: string
                                          maxLength: 200
                                        - type: "null"
                                    state:
                                      anyOf:
                                        - type: string
                                          maxLength: 100
                                        - type: "null"
                                    country:
                                      type: string
                                      examples:
                                        - DE
                                  required:
                                    - country
                                  additionalProperties: false
                                - type: "null"
                          additionalProperties: false
                        company:
                          description: For a business only
                          anyOf:
                            - type: string
                              maxLength: 200
                            - type: "null"
                        homepage:
                          anyOf:
                            - type: string
                              maxLength: 500
                            - type: "null"
                        taxnumber:
                          anyOf:
                            - type: string
                              maxLength: 20
                            - type: "null"
                        salestaxid:
                          anyOf:
                            - type: string
                              maxLength: 20
                            - type: "null"
                        gln:
                          anyOf:
                            - type: string
                              maxLength: 13
                            - type: "null"
                        erpnumber:
                          description: The partner's own customer number
                          anyOf:
                            - type: string
                              maxLength: 50
                            - type: "null"
                        language:
                          description: "Of documents and mail. Default: by the country."
                          anyOf:
                            - type: string
                              pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                              description: A language without translations falls back to English.
                              examples:
                                - en
                            - type: "null"
                        consumerID:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                      additionalProperties: false
                    - type: "null"
                installationSite:
                  anyOf:
                    - type: object
                      properties:
                        address:
                          type: object
                          properties:
                            street:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            nr:
                              anyOf:
                                - type: string
                                  maxLength: 30
                                - type: "null"
                            complement:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            zipcode:
                              anyOf:
                                - type: string
                                  maxLength: 20
                                - type: "null"
                            city:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            state:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            country:
                              type: string
                              examples:
                                - DE
                          required:
                            - country
                          additionalProperties: false
                        company:
                          anyOf:
                            - type: string
                              maxLength: 200
                            - type: "null"
                        person:
                          description: The contact at the site, if that is not the consumer
                          anyOf:
                            - type: object
                              properties:
                                salutation:
                                  default: EMPTY
                                  type: string
                                  enum:
                                    - EMPTY
                                    - MR
                                    - MS
                                title:
                                  anyOf:
                                    - type: string
                                      maxLength: 50
                                    - type: "null"
                                firstname:
                                  anyOf:
                                    - type: string
                                      maxLength: 100
                                    - type: "null"
                                lastname:
                                  anyOf:
                                    - type: string
                                      maxLength: 100
                                    - type: "null"
                                email:
                                  anyOf:
                                    - type: string
                                      maxLength: 100
                                    - type: "null"
                                phone:
                                  anyOf:
                                    - type: string
                                      maxLength: 100
                                    - type: "null"
                              additionalProperties: false
                            - type: "null"
                      required:
                        - address
                      additionalProperties: false
                    - type: "null"
                sendToConsumer:
                  description: "Mail the certificate to the consumer. Default: true."
                  type: boolean
                sendToInstaller:
                  description: "Mail the certificate to the installer. Default: false."
                  type: boolean
                leadID:
                  description: The lead that it came from. Without `consumer`, the visitor becomes
                    the consumer.
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                panels:
                  maxItems: 50000
                  type: array
                  items:
                    $ref: "#/components/schemas/PanelRequestInput"
              required:
                - name
              additionalProperties: false
            example:
              name: Harbour Street roof
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: the caller's default brand, or the
            installation's."
        - schema:
            type: string
            pattern: ^("[ !#-~]{1,255}"|[ !#-~]{1,255})$
          in: header
          name: idempotency-key
          required: false
          description: For 30 days, a repeat with this key gets the first answer and
            changes nothing
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Project"
              example:
                id: 12
                externalID: crm-4711
                status: CONCEPT
                statusCode: 0
                version: 1
                updatedAt: 2026-05-04T09:30:00.000Z
                name: Harbour Street roof
                systemSize: 0.405
                installationPlace: ROOFTOP
                installationType: RESIDENTIAL
                installationDate: 2026-05-04
                brand: default
                description: null
                statusReason: null
                source: THIRD_PARTY
                registeredSystemSize: 0.405
                sizeCategory: UP_TO_25_KWP
                panelCount: 1
                unverifiedPanelCount: 0
                invoiceDate: null
                installer:
                  id: 3
                  name: Example Solar
                distributor:
                  id: 1
                  name: Example Wholesale
                consumer:
                  consumerID: 5
                  type: PRIVATE
                  name: Alex Example
                  person:
                    salutation: EMPTY
                    title: null
                    firstname: Alex
                    lastname: Example
                    birthdate: null
                    email: alex@example.com
                    phone: null
                    phonemobile: null
                    fax: null
                    address: null
                  company: null
                  homepage: null
                  taxnumber: null
                  salestaxid: null
                  gln: null
                  erpnumber: null
                  language: null
                  updatedAt: 2026-05-04T09:30:00.000Z
                installationSite:
                  address:
                    street: Harbour Street
                    nr: "1"
                    zipcode: "2000"
                    city: Sydney
                    state: NSW
                    country: AU
                    complement: null
                  company: null
                  person: null
                location:
                  lat: -33.87
                  lng: 151.21
                restricted: false
                leadID: null
                sendToConsumer: true
                sendToInstaller: false
                createdAt: 2026-05-04T09:30:00.000Z
                registeredAt: null
                reversedAt: null
                panelGroups:
                  - productID: 7
                    model: Alpha 405
                    watts: 405
                    quantity: 1
                    erp_order_nr: SO-1001
                    erp_shipping_nr: DN-2001
                    palletnumber: PL-3001
                    family: Alpha
                    withoutSerial: 0
                    unverified: 0
                    taken: 0
                files: []
                missing: []
                warnings: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
    get:
      operationId: listProjects
      summary: Search projects
      tags:
        - Solar projects
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words of the name, customer, town or installer; or an id or a whole
            serial number
        - schema:
            default: ID_DESC
            type: string
            enum:
              - ID_ASC
              - ID_DESC
              - NAME_ASC
              - NAME_DESC
              - STATUS_ASC
              - STATUS_DESC
              - SIZE_ASC
              - SIZE_DESC
              - INSTALLED_ASC
              - INSTALLED_DESC
              - REGISTERED_ASC
              - REGISTERED_DESC
              - UPDATED_ASC
              - UPDATED_DESC
              - CONSUMER_ASC
              - CONSUMER_DESC
              - INSTALLER_ASC
              - INSTALLER_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's brands."
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: ids
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: externalID
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - CONCEPT
                - REGISTERED
                - INVALID
                - REVERSED
          in: query
          name: status
          required: false
        - schema:
            type: boolean
          in: query
          name: showReversedProjects
          required: false
          description: "Default: only with `status`, `ids`, `externalID` or `updatedSince`"
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - PORTAL
                - SCANNER
                - UPLOAD
                - THIRD_PARTY
                - ADMIN
                - ADMIN_UPLOAD
                - MIGRATION
          in: query
          name: sources
          required: false
        - schema:
            type: string
            enum:
              - RESIDENTIAL
              - COMMERCIAL
          in: query
          name: installationType
          required: false
        - schema:
            type: string
            enum:
              - ROOFTOP
              - GROUND_MOUNT
          in: query
          name: installationPlace
          required: false
        - schema:
            type: string
            enum:
              - UP_TO_25_KWP
              - ABOVE_25_KWP
          in: query
          name: sizeCategory
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: installerID
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: installerCompany
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: distributorID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: leadID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: consumerID
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: consumerLastname
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: consumerCompany
          required: false
        - schema:
            type: string
          example: DE
          in: query
          name: consumerCountry
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: city
          required: false
          description: Of the site
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: false
          description: Of the site
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: registeredFrom
          required: false
          description: The first day, in UTC
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: registeredTo
          required: false
          description: The last day, in UTC
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: installedFrom
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: installedTo
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: serialnumber
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: palletnumber
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: erp_shipping_nr
          required: false
          description: The delivery number
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: erp_order_nr
          required: false
          description: The order number
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: productID
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: ean
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: model
          required: false
          description: A product's whole name
        - schema:
            type: string
            maxLength: 200
          in: query
          name: productLike
          required: false
          description: Words of a product's name or EAN
        - schema:
            type: boolean
          in: query
          name: unverified
          required: false
          description: Whether it has serials that no delivery has
        - schema:
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
          in: query
          name: updatedSince
          required: false
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ListedProject"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 12
                    externalID: crm-4711
                    status: REGISTERED
                    statusCode: 2
                    version: 1
                    updatedAt: 2026-05-04T09:30:00.000Z
                    name: Harbour Street roof
                    systemSize: 0.405
                    installationPlace: ROOFTOP
                    installationType: RESIDENTIAL
                    installationDate: 2026-05-04
                    brand: default
                    description: null
                    statusReason: null
                    source: THIRD_PARTY
                    registeredSystemSize: 0.405
                    sizeCategory: UP_TO_25_KWP
                    panelCount: 1
                    unverifiedPanelCount: 0
                    invoiceDate: null
                    installer:
                      id: 3
                      name: Example Solar
                    distributor:
                      id: 1
                      name: Example Wholesale
                    consumer:
                      consumerID: 5
                      type: PRIVATE
                      name: Alex Example
                      person:
                        salutation: EMPTY
                        title: null
                        firstname: Alex
                        lastname: Example
                        birthdate: null
                        email: alex@example.com
                        phone: null
                        phonemobile: null
                        fax: null
                        address: null
                      company: null
                      homepage: null
                      taxnumber: null
                      salestaxid: null
                      gln: null
                      erpnumber: null
                      language: null
                      updatedAt: 2026-05-04T09:30:00.000Z
                    installationSite:
                      address:
                        street: Harbour Street
                        nr: "1"
                        zipcode: "2000"
                        city: Sydney
                        state: NSW
                        country: AU
                        complement: null
                      company: null
                      person: null
                    location:
                      lat: -33.87
                      lng: 151.21
                    restricted: false
                    leadID: null
                    sendToConsumer: true
                    sendToInstaller: false
                    createdAt: 2026-05-04T09:30:00.000Z
                    registeredAt: 2026-05-04T09:30:00.000Z
                    reversedAt: null
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
  /v1/solar/projects/{id}:
    get:
      operationId: getProject
      summary: Get a project
      tags:
        - Solar projects
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Project"
              example:
                id: 12
                externalID: crm-4711
                status: REGISTERED
                statusCode: 2
                version: 1
                updatedAt: 2026-05-04T09:30:00.000Z
                name: Harbour Street roof
                systemSize: 0.405
                installationPlace: ROOFTOP
                installationType: RESIDENTIAL
                installationDate: 2026-05-04
                brand: default
                description: null
                statusReason: null
                source: THIRD_PARTY
                registeredSystemSize: 0.405
                sizeCategory: UP_TO_25_KWP
                panelCount: 1
                unverifiedPanelCount: 0
                invoiceDate: null
                installer:
                  id: 3
                  name: Example Solar
                distributor:
                  id: 1
                  name: Example Wholesale
                consumer:
                  consumerID: 5
                  type: PRIVATE
                  name: Alex Example
                  person:
                    salutation: EMPTY
                    title: null
                    firstname: Alex
                    lastname: Example
                    birthdate: null
                    email: alex@example.com
                    phone: null
                    phonemobile: null
                    fax: null
                    address: null
                  company: null
                  homepage: null
                  taxnumber: null
                  salestaxid: null
                  gln: null
                  erpnumber: null
                  language: null
                  updatedAt: 2026-05-04T09:30:00.000Z
                installationSite:
                  address:
                    street: Harbour Street
                    nr: "1"
                    zipcode: "2000"
                    city: Sydney
                    state: NSW
                    country: AU
                    complement: null
                  company: null
                  person: null
                location:
                  lat: -33.87
                  lng: 151.21
                restricted: false
                leadID: null
                sendToConsumer: true
                sendToInstaller: false
                createdAt: 2026-05-04T09:30:00.000Z
                registeredAt: 2026-05-04T09:30:00.000Z
                reversedAt: null
                panelGroups:
                  - productID: 7
                    model: Alpha 405
                    watts: 405
                    quantity: 1
                    erp_order_nr: SO-1001
                    erp_shipping_nr: DN-2001
                    palletnumber: PL-3001
                    family: Alpha
                    withoutSerial: 0
                    unverified: 0
                    taken: 0
                files: []
                missing: []
                warnings: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
    patch:
      operationId: changeProject
      summary: Change a project
      tags:
        - Solar projects
      description: >-
        Once it is registered, an installer can change its name, description,
        `externalID`, invoice date and its customer's details. Staff can change
        everything, which issues a new certificate.


        An API key needs the scope `projects:write`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 200
                externalID:
                  description: The id in the caller's own system, unique for the installer
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 100
                    - type: "null"
                description:
                  anyOf:
                    - type: string
                      maxLength: 5000
                    - type: "null"
                installationPlace:
                  anyOf:
                    - type: string
                      enum:
                        - ROOFTOP
                        - GROUND_MOUNT
                    - type: "null"
                installationType:
                  anyOf:
                    - type: string
                      enum:
                        - RESIDENTIAL
                        - COMMERCIAL
                    - type: "null"
                systemSize:
                  description: In kWp
                  anyOf:
                    - type: number
                      minimum: 0.001
                      maximum: 1000000
                    - type: "null"
                installationDate:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                invoiceDate:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
                installerID:
                  description: "Default: the caller's company. Staff and distributors must give
                    it."
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                distributorID:
                  description: "Default: the installer's default distributor"
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                consumer:
                  anyOf:
                    - description: A new consumer; or `consumerID` alone for a known one; or both, to
                        replace its details
                      type: object
                      properties:
                        type:
                          description: "Default: `BUSINESS` if there is a company"
                          type: string
                          enum:
                            - PRIVATE
                            - BUSINESS
                        person:
                          type: object
                          properties:
                            salutation:
                              type: string
                              enum:
                                - EMPTY
                                - MR
                                - MS
                            title:
                              anyOf:
                                - type: string
                                  maxLength: 50
                                - type: "null"
                            firstname:
                              anyOf:
                                - type: string
                                  minLength: 1
                                  maxLength: 100
                                - type: "null"
                            lastname:
                              anyOf:
                                - type: string
                                  minLength: 1
                                  maxLength: 100
                                - type: "null"
                            birthdate:
                              anyOf:
                                - type: string
                                  format: date
                                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                                - type: "null"
                            email:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            phone:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            phonemobile:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            fax:
                              anyOf:
                                - type: string
                                  maxLength: 20
                                - type: "null"
                            address:
                              anyOf:
                                - type: object
                                  properties:
                                    street:
                                      anyOf:
                                        - type: string
                                          maxLength: 200
                                        - type: "null"
                                    nr:
                                      anyOf:
                                        - type: string
                                          maxLength: 30
                                        - type: "null"
                                    complement:
                                      anyOf:
                                        - type: string
                                          maxLength: 200
                                        - type: "null"
                                    zipcode:
                                      anyOf:
                                        - type: string
                                          maxLength: 20
                                        - type: "null"
                                    city:
                                      anyOf:
                                        - type: string
                                          maxLength: 200
                                        - type: "null"
                                    state:
                                      anyOf:
                                        - type: string
                                          maxLength: 100
                                        - type: "null"
                                    country:
                                      type: string
                                      examples:
                                        - DE
                                  required:
                                    - country
                                  additionalProperties: false
                                - type: "null"
                          additionalProperties: false
                        company:
                          description: For a business only
                          anyOf:
                            - type: string
                              maxLength: 200
                            - type: "null"
                        homepage:
                          anyOf:
                            - type: string
                              maxLength: 500
                            - type: "null"
                        taxnumber:
                          anyOf:
                            - type: string
                              maxLength: 20
                            - type: "null"
                        salestaxid:
                          anyOf:
                            - type: string
                              maxLength: 20
                            - type: "null"
                        gln:
                          anyOf:
                            - type: string
                              maxLength: 13
                            - type: "null"
                        erpnumber:
                          description: The partner's own customer number
                          anyOf:
                            - type: string
                              maxLength: 50
                            - type: "null"
                        language:
                          description: "Of documents and mail. Default: by the country."
                          anyOf:
                            - type: string
                              pattern: ^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$
                              description: A language without translations falls back to English.
                              examples:
                                - en
                            - type: "null"
                        consumerID:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                      additionalProperties: false
                    - type: "null"
                installationSite:
                  anyOf:
                    - type: object
                      properties:
                        address:
                          type: object
                          properties:
                            street:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            nr:
                              anyOf:
                                - type: string
                                  maxLength: 30
                                - type: "null"
                            complement:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            zipcode:
                              anyOf:
                                - type: string
                                  maxLength: 20
                                - type: "null"
                            city:
                              anyOf:
                                - type: string
                                  maxLength: 200
                                - type: "null"
                            state:
                              anyOf:
                                - type: string
                                  maxLength: 100
                                - type: "null"
                            country:
                              type: string
                              examples:
                                - DE
                          required:
                            - country
                          additionalProperties: false
                        company:
                          anyOf:
                            - type: string
                              maxLength: 200
                            - type: "null"
                        person:
                          description: The contact at the site, if that is not the consumer
                          anyOf:
                            - type: object
                              properties:
                                salutation:
                                  default: EMPTY
                                  type: string
                                  enum:
                                    - EMPTY
                                    - MR
                                    - MS
                                title:
                                  anyOf:
                                    - type: string
                                      maxLength: 50
                                    - type: "null"
                                firstname:
                                  anyOf:
                                    - type: string
                                      maxLength: 100
                                    - type: "null"
                                lastname:
                                  anyOf:
                                    - type: string
                                      maxLength: 100
                                    - type: "null"
                                email:
                                  anyOf:
                                    - type: string
                                      maxLength: 100
                                    - type: "null"
                                phone:
                                  anyOf:
                                    - type: string
                                      maxLength: 100
                                    - type: "null"
                              additionalProperties: false
                            - type: "null"
                      required:
                        - address
                      additionalProperties: false
                    - type: "null"
                sendToConsumer:
                  description: "Mail the certificate to the consumer. Default: true."
                  type: boolean
                sendToInstaller:
                  description: "Mail the certificate to the installer. Default: false."
                  type: boolean
              additionalProperties: false
            example:
              systemSize: 0.405
              installationDate: 2026-05-04
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Project"
              example:
                id: 12
                externalID: crm-4711
                status: REGISTERED
                statusCode: 2
                version: 1
                updatedAt: 2026-05-04T09:30:00.000Z
                name: Harbour Street roof
                systemSize: 0.405
                installationPlace: ROOFTOP
                installationType: RESIDENTIAL
                installationDate: 2026-05-04
                brand: default
                description: null
                statusReason: null
                source: THIRD_PARTY
                registeredSystemSize: 0.405
                sizeCategory: UP_TO_25_KWP
                panelCount: 1
                unverifiedPanelCount: 0
                invoiceDate: null
                installer:
                  id: 3
                  name: Example Solar
                distributor:
                  id: 1
                  name: Example Wholesale
                consumer:
                  consumerID: 5
                  type: PRIVATE
                  name: Alex Example
                  person:
                    salutation: EMPTY
                    title: null
                    firstname: Alex
                    lastname: Example
                    birthdate: null
                    email: alex@example.com
                    phone: null
                    phonemobile: null
                    fax: null
                    address: null
                  company: null
                  homepage: null
                  taxnumber: null
                  salestaxid: null
                  gln: null
                  erpnumber: null
                  language: null
                  updatedAt: 2026-05-04T09:30:00.000Z
                installationSite:
                  address:
                    street: Harbour Street
                    nr: "1"
                    zipcode: "2000"
                    city: Sydney
                    state: NSW
                    country: AU
                    complement: null
                  company: null
                  person: null
                location:
                  lat: -33.87
                  lng: 151.21
                restricted: false
                leadID: null
                sendToConsumer: true
                sendToInstaller: false
                createdAt: 2026-05-04T09:30:00.000Z
                registeredAt: 2026-05-04T09:30:00.000Z
                reversedAt: null
                panelGroups:
                  - productID: 7
                    model: Alpha 405
                    watts: 405
                    quantity: 1
                    erp_order_nr: SO-1001
                    erp_shipping_nr: DN-2001
                    palletnumber: PL-3001
                    family: Alpha
                    withoutSerial: 0
                    unverified: 0
                    taken: 0
                files: []
                missing: []
                warnings: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteProject
      summary: Delete a draft
      tags:
        - Solar projects
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/projects/{id}/register:
    post:
      operationId: registerProject
      summary: Register a complete draft
      tags:
        - Solar projects
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: string
            pattern: ^("[ !#-~]{1,255}"|[ !#-~]{1,255})$
          in: header
          name: idempotency-key
          required: false
          description: For 30 days, a repeat with this key gets the first answer and
            changes nothing
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Project"
              example:
                id: 12
                externalID: crm-4711
                status: REGISTERED
                statusCode: 2
                version: 1
                updatedAt: 2026-05-04T09:30:00.000Z
                name: Harbour Street roof
                systemSize: 0.405
                installationPlace: ROOFTOP
                installationType: RESIDENTIAL
                installationDate: 2026-05-04
                brand: default
                description: null
                statusReason: null
                source: THIRD_PARTY
                registeredSystemSize: 0.405
                sizeCategory: UP_TO_25_KWP
                panelCount: 1
                unverifiedPanelCount: 0
                invoiceDate: null
                installer:
                  id: 3
                  name: Example Solar
                distributor:
                  id: 1
                  name: Example Wholesale
                consumer:
                  consumerID: 5
                  type: PRIVATE
                  name: Alex Example
                  person:
                    salutation: EMPTY
                    title: null
                    firstname: Alex
                    lastname: Example
                    birthdate: null
                    email: alex@example.com
                    phone: null
                    phonemobile: null
                    fax: null
                    address: null
                  company: null
                  homepage: null
                  taxnumber: null
                  salestaxid: null
                  gln: null
                  erpnumber: null
                  language: null
                  updatedAt: 2026-05-04T09:30:00.000Z
                installationSite:
                  address:
                    street: Harbour Street
                    nr: "1"
                    zipcode: "2000"
                    city: Sydney
                    state: NSW
                    country: AU
                    complement: null
                  company: null
                  person: null
                location:
                  lat: -33.87
                  lng: 151.21
                restricted: false
                leadID: null
                sendToConsumer: true
                sendToInstaller: false
                createdAt: 2026-05-04T09:30:00.000Z
                registeredAt: 2026-05-04T09:30:00.000Z
                reversedAt: null
                panelGroups:
                  - productID: 7
                    model: Alpha 405
                    watts: 405
                    quantity: 1
                    erp_order_nr: SO-1001
                    erp_shipping_nr: DN-2001
                    palletnumber: PL-3001
                    family: Alpha
                    withoutSerial: 0
                    unverified: 0
                    taken: 0
                files: []
                missing: []
                warnings: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/project-pins:
    get:
      operationId: listProjectPins
      summary: Where the latest 20,000 matching projects are
      tags:
        - Solar projects
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words of the name, customer, town or installer; or an id or a whole
            serial number
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's brands."
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: ids
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: externalID
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - CONCEPT
                - REGISTERED
                - INVALID
                - REVERSED
          in: query
          name: status
          required: false
        - schema:
            type: boolean
          in: query
          name: showReversedProjects
          required: false
          description: "Default: only with `status`, `ids`, `externalID` or `updatedSince`"
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - PORTAL
                - SCANNER
                - UPLOAD
                - THIRD_PARTY
                - ADMIN
                - ADMIN_UPLOAD
                - MIGRATION
          in: query
          name: sources
          required: false
        - schema:
            type: string
            enum:
              - RESIDENTIAL
              - COMMERCIAL
          in: query
          name: installationType
          required: false
        - schema:
            type: string
            enum:
              - ROOFTOP
              - GROUND_MOUNT
          in: query
          name: installationPlace
          required: false
        - schema:
            type: string
            enum:
              - UP_TO_25_KWP
              - ABOVE_25_KWP
          in: query
          name: sizeCategory
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: installerID
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: installerCompany
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: distributorID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: leadID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: consumerID
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: consumerLastname
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: consumerCompany
          required: false
        - schema:
            type: string
          example: DE
          in: query
          name: consumerCountry
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: city
          required: false
          description: Of the site
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: false
          description: Of the site
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: registeredFrom
          required: false
          description: The first day, in UTC
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: registeredTo
          required: false
          description: The last day, in UTC
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: installedFrom
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: installedTo
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: serialnumber
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: palletnumber
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: erp_shipping_nr
          required: false
          description: The delivery number
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: erp_order_nr
          required: false
          description: The order number
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: productID
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: ean
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: model
          required: false
          description: A product's whole name
        - schema:
            type: string
            maxLength: 200
          in: query
          name: productLike
          required: false
          description: Words of a product's name or EAN
        - schema:
            type: boolean
          in: query
          name: unverified
          required: false
          description: Whether it has serials that no delivery has
        - schema:
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
          in: query
          name: updatedSince
          required: false
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                        name:
                          type: string
                        status:
                          type: string
                          enum:
                            - CONCEPT
                            - REGISTERED
                            - INVALID
                            - REVERSED
                        lat:
                          type: number
                        lng:
                          type: number
                      required:
                        - id
                        - name
                        - status
                        - lat
                        - lng
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 12
                    name: Harbour Street roof
                    status: REGISTERED
                    lat: -33.87
                    lng: 151.21
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
  /v1/solar/project-summary:
    get:
      operationId: summarizeProjects
      summary: Count matching projects and add up their sizes
      tags:
        - Solar projects
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words of the name, customer, town or installer; or an id or a whole
            serial number
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's brands."
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: ids
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: externalID
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - CONCEPT
                - REGISTERED
                - INVALID
                - REVERSED
          in: query
          name: status
          required: false
        - schema:
            type: boolean
          in: query
          name: showReversedProjects
          required: false
          description: "Default: only with `status`, `ids`, `externalID` or `updatedSince`"
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - PORTAL
                - SCANNER
                - UPLOAD
                - THIRD_PARTY
                - ADMIN
                - ADMIN_UPLOAD
                - MIGRATION
          in: query
          name: sources
          required: false
        - schema:
            type: string
            enum:
              - RESIDENTIAL
              - COMMERCIAL
          in: query
          name: installationType
          required: false
        - schema:
            type: string
            enum:
              - ROOFTOP
              - GROUND_MOUNT
          in: query
          name: installationPlace
          required: false
        - schema:
            type: string
            enum:
              - UP_TO_25_KWP
              - ABOVE_25_KWP
          in: query
          name: sizeCategory
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: installerID
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: installerCompany
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: distributorID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: leadID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: consumerID
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: consumerLastname
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: consumerCompany
          required: false
        - schema:
            type: string
          example: DE
          in: query
          name: consumerCountry
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: city
          required: false
          description: Of the site
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: false
          description: Of the site
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: registeredFrom
          required: false
          description: The first day, in UTC
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: registeredTo
          required: false
          description: The last day, in UTC
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: installedFrom
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: installedTo
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: serialnumber
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: palletnumber
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: erp_shipping_nr
          required: false
          description: The delivery number
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: erp_order_nr
          required: false
          description: The order number
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: productID
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: ean
          required: false
        - schema:
            type: string
            maxLength: 200
          in: query
          name: model
          required: false
          description: A product's whole name
        - schema:
            type: string
            maxLength: 200
          in: query
          name: productLike
          required: false
          description: Words of a product's name or EAN
        - schema:
            type: boolean
          in: query
          name: unverified
          required: false
          description: Whether it has serials that no delivery has
        - schema:
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
          in: query
          name: updatedSince
          required: false
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectSummary"
              example:
                statuses:
                  - status: REGISTERED
                    projects: 12
                    kwp: 97.2
                years:
                  - year: 2026
                    projects: 12
                    kwp: 97.2
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
  /v1/solar/projects/sync-status:
    post:
      operationId: syncProjectStatus
      summary: Get the status of many projects; unknown ones are left out
      tags:
        - Solar projects
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  default: []
                  maxItems: 1000
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                externalIDs:
                  default: []
                  maxItems: 1000
                  type: array
                  items:
                    type: string
                    maxLength: 100
              additionalProperties: false
            example:
              ids:
                - 12
              externalIDs:
                - crm-4712
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                        externalID:
                          type:
                            - string
                            - "null"
                        status:
                          type: string
                          enum:
                            - CONCEPT
                            - REGISTERED
                            - INVALID
                            - REVERSED
                        statusCode:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                          description: 0 concept, 2 registered, 3 invalid, 4 reversed
                        version:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                          description: Rises with every change
                        updatedAt:
                          type: string
                          format: date-time
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      required:
                        - id
                        - externalID
                        - status
                        - statusCode
                        - version
                        - updatedAt
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 12
                    externalID: crm-4711
                    status: REGISTERED
                    statusCode: 2
                    version: 1
                    updatedAt: 2026-05-04T09:30:00.000Z
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
  /v1/solar/projects/{id}/panels:
    get:
      operationId: listProjectPanels
      summary: List a project's panels with their flash data
      tags:
        - Solar projects
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: ADDED_ASC
            type: string
            enum:
              - ADDED_ASC
              - ADDED_DESC
              - SERIAL_ASC
              - SERIAL_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: serialnumber
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: palletnumber
          required: false
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: erp_shipping_nr
          required: false
          description: The delivery number
        - schema:
            type: string
            minLength: 1
            maxLength: 100
          in: query
          name: erp_order_nr
          required: false
          description: The order number
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: productID
          required: false
        - schema:
            type: boolean
          in: query
          name: verified
          required: false
        - schema:
            type: boolean
          in: query
          name: taken
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ProjectPanel"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - productID: 7
                    model: Alpha 405
                    watts: 405
                    quantity: 1
                    erp_order_nr: SO-1001
                    erp_shipping_nr: DN-2001
                    palletnumber: PL-3001
                    serialnumber: A405-000123
                    ean: null
                    verified: true
                    taken: false
                    pmax: 406.2
                    vpm: 42.4
                    ipm: 9.58
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
    patch:
      operationId: changeProjectPanels
      summary: Remove and add panels, with a result for each request
      tags:
        - Solar projects
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                remove:
                  default: []
                  description: Each removes the panels that fit all its fields
                  maxItems: 1000
                  type: array
                  items:
                    type: object
                    properties:
                      serialnumber:
                        type: string
                        minLength: 1
                        maxLength: 100
                      palletnumber:
                        type: string
                        minLength: 1
                        maxLength: 100
                      erp_shipping_nr:
                        description: The delivery number
                        type: string
                        minLength: 1
                        maxLength: 100
                      erp_order_nr:
                        description: The order number
                        type: string
                        minLength: 1
                        maxLength: 100
                      productID:
                        type: integer
                        minimum: 1
                        maximum: 2147483647
                      withoutSerial:
                        type: boolean
                      taken:
                        description: Registered in another project
                        type: boolean
                    additionalProperties: false
                add:
                  default: []
                  maxItems: 50000
                  type: array
                  items:
                    $ref: "#/components/schemas/PanelRequestInput"
                scanned:
                  description: Makes a draft's source `SCANNER`
                  type: boolean
              additionalProperties: false
            example:
              add:
                - serialnumber: A405-000123
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  removed:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                    description: Lines of the panel list
                  results:
                    type: array
                    items:
                      $ref: "#/components/schemas/PanelResult"
                  project:
                    $ref: "#/components/schemas/Project"
                required:
                  - removed
                  - results
                  - project
              example:
                removed: 0
                results:
                  - rowNr: 1
                    outcome: ADDED
                    serialnumber: A405-000123
                    model: Alpha 405
                    added: 1
                    unverified: 0
                    taken: 0
                    removedPrefix: null
                project:
                  id: 12
                  externalID: crm-4711
                  status: REGISTERED
                  statusCode: 2
                  version: 1
                  updatedAt: 2026-05-04T09:30:00.000Z
                  name: Harbour Street roof
                  systemSize: 0.405
                  installationPlace: ROOFTOP
                  installationType: RESIDENTIAL
                  installationDate: 2026-05-04
                  brand: default
                  description: null
                  statusReason: null
                  source: THIRD_PARTY
                  registeredSystemSize: 0.405
                  sizeCategory: UP_TO_25_KWP
                  panelCount: 1
                  unverifiedPanelCount: 0
                  invoiceDate: null
                  installer:
                    id: 3
                    name: Example Solar
                  distributor:
                    id: 1
                    name: Example Wholesale
                  consumer:
                    consumerID: 5
                    type: PRIVATE
                    name: Alex Example
                    person:
                      salutation: EMPTY
                      title: null
                      firstname: Alex
                      lastname: Example
                      birthdate: null
                      email: alex@example.com
                      phone: null
                      phonemobile: null
                      fax: null
                      address: null
                    company: null
                    homepage: null
                    taxnumber: null
                    salestaxid: null
                    gln: null
                    erpnumber: null
                    language: null
                    updatedAt: 2026-05-04T09:30:00.000Z
                  installationSite:
                    address:
                      street: Harbour Street
                      nr: "1"
                      zipcode: "2000"
                      city: Sydney
                      state: NSW
                      country: AU
                      complement: null
                    company: null
                    person: null
                  location:
                    lat: -33.87
                    lng: 151.21
                  restricted: false
                  leadID: null
                  sendToConsumer: true
                  sendToInstaller: false
                  createdAt: 2026-05-04T09:30:00.000Z
                  registeredAt: 2026-05-04T09:30:00.000Z
                  reversedAt: null
                  panelGroups:
                    - productID: 7
                      model: Alpha 405
                      watts: 405
                      quantity: 1
                      erp_order_nr: SO-1001
                      erp_shipping_nr: DN-2001
                      palletnumber: PL-3001
                      family: Alpha
                      withoutSerial: 0
                      unverified: 0
                      taken: 0
                  files: []
                  missing: []
                  warnings: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/projects/{id}/files:
    post:
      operationId: uploadProjectFile
      summary: Add a document or photo of up to 25 MB
      tags:
        - Solar projects
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: (the file)
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 200
          in: query
          name: name
          required: true
        - schema:
            default: DOCUMENT
            type: string
            enum:
              - AFFIDAVIT
              - COVER_PHOTO
              - DATA_PRIVACY
              - DOCUMENT
              - IBV0
              - IBV1
              - IBV2
              - INVOICE
              - MINUTES_OF_THE_CONSULTATION
              - ONE_SNAP_INVOICE
              - PHOTO
              - PROOF_OF_SELLOUT
              - PROOF_OF_SERVICE
              - QUESTION_ATTACHMENT
              - SERVICE_DOCUMENT
              - UNKNOWN
              - WARRANTY
              - WARRANTYCERT
              - PHYSICAL_CONTRACT
              - PRODUCT_LABEL
              - PRODUCTS_EXPOSITION
          in: query
          name: type
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Attachment"
              example:
                fileID: 4
                type: INVOICE
                name: invoice.pdf
                format: application/pdf
                size: 48213
                createdAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/projects/{id}/files/{fileID}:
    get:
      operationId: downloadProjectFile
      summary: Download a file
      tags:
        - Solar projects
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: fileID
          required: true
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            "*/*":
              schema: {}
              example: (the file)
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
    patch:
      operationId: changeProjectFile
      summary: Change a file's type
      tags:
        - Solar projects
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  enum:
                    - AFFIDAVIT
                    - COVER_PHOTO
                    - DATA_PRIVACY
                    - DOCUMENT
                    - IBV0
                    - IBV1
                    - IBV2
                    - INVOICE
                    - MINUTES_OF_THE_CONSULTATION
                    - ONE_SNAP_INVOICE
                    - PHOTO
                    - PROOF_OF_SELLOUT
                    - PROOF_OF_SERVICE
                    - QUESTION_ATTACHMENT
                    - SERVICE_DOCUMENT
                    - UNKNOWN
                    - WARRANTY
                    - WARRANTYCERT
                    - PHYSICAL_CONTRACT
                    - PRODUCT_LABEL
                    - PRODUCTS_EXPOSITION
              required:
                - type
              additionalProperties: false
            example:
              type: INVOICE
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: fileID
          required: true
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Attachment"
              example:
                fileID: 4
                type: INVOICE
                name: invoice.pdf
                format: application/pdf
                size: 48213
                createdAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
    delete:
      operationId: deleteProjectFile
      summary: Delete a file
      tags:
        - Solar projects
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: fileID
          required: true
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/projects/{id}/history:
    get:
      operationId: getProjectHistory
      summary: Who did what to a project, latest first
      tags:
        - Solar projects
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/ProjectHistoryEntry"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - action: REGISTERED
                    fields: []
                    author: Sam Example
                    createdAt: 2026-05-04T09:30:00.000Z
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
  /v1/solar/projects/invalidate:
    post:
      operationId: invalidateProjects
      summary: "Mark projects invalid: they keep their serials, but lose coins and
        certificate"
      tags:
        - Solar projects
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 200
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: The installer sees it
              required:
                - ids
                - reason
              additionalProperties: false
            example:
              ids:
                - 12
              reason: The invoice is for other panels.
      parameters:
        - schema:
            type: string
            pattern: ^("[ !#-~]{1,255}"|[ !#-~]{1,255})$
          in: header
          name: idempotency-key
          required: false
          description: For 30 days, a repeat with this key gets the first answer and
            changes nothing
      security:
        - bearer: []
      x-permission: projects.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                        externalID:
                          type:
                            - string
                            - "null"
                        status:
                          type: string
                          enum:
                            - CONCEPT
                            - REGISTERED
                            - INVALID
                            - REVERSED
                        statusCode:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                          description: 0 concept, 2 registered, 3 invalid, 4 reversed
                        version:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                          description: Rises with every change
                        updatedAt:
                          type: string
                          format: date-time
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      required:
                        - id
                        - externalID
                        - status
                        - statusCode
                        - version
                        - updatedAt
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 12
                    externalID: crm-4711
                    status: INVALID
                    statusCode: 3
                    version: 2
                    updatedAt: 2026-05-04T09:30:00.000Z
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `projects:write`.
  /v1/solar/projects/revalidate:
    post:
      operationId: revalidateProjects
      summary: Make projects valid again, and check their panels and coins anew
      tags:
        - Solar projects
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 200
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
              required:
                - ids
              additionalProperties: false
            example:
              ids:
                - 12
      parameters:
        - schema:
            type: string
            pattern: ^("[ !#-~]{1,255}"|[ !#-~]{1,255})$
          in: header
          name: idempotency-key
          required: false
          description: For 30 days, a repeat with this key gets the first answer and
            changes nothing
      security:
        - bearer: []
      x-permission: projects.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                        externalID:
                          type:
                            - string
                            - "null"
                        status:
                          type: string
                          enum:
                            - CONCEPT
                            - REGISTERED
                            - INVALID
                            - REVERSED
                        statusCode:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                          description: 0 concept, 2 registered, 3 invalid, 4 reversed
                        version:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                          description: Rises with every change
                        updatedAt:
                          type: string
                          format: date-time
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      required:
                        - id
                        - externalID
                        - status
                        - statusCode
                        - version
                        - updatedAt
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 12
                    externalID: crm-4711
                    status: REGISTERED
                    statusCode: 2
                    version: 2
                    updatedAt: 2026-05-04T09:30:00.000Z
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `projects:write`.
  /v1/solar/projects/reverse:
    post:
      operationId: reverseProjects
      summary: "Reverse projects for good: frees serials, revokes certificates, takes
        back coins"
      tags:
        - Solar projects
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  minItems: 1
                  maxItems: 200
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
                  description: The installer sees it
              required:
                - ids
              additionalProperties: false
            example:
              ids:
                - 12
              reason: Registered twice.
      parameters:
        - schema:
            type: string
            pattern: ^("[ !#-~]{1,255}"|[ !#-~]{1,255})$
          in: header
          name: idempotency-key
          required: false
          description: For 30 days, a repeat with this key gets the first answer and
            changes nothing
      security:
        - bearer: []
      x-permission: projects.manage
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                        externalID:
                          type:
                            - string
                            - "null"
                        status:
                          type: string
                          enum:
                            - CONCEPT
                            - REGISTERED
                            - INVALID
                            - REVERSED
                        statusCode:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                          description: 0 concept, 2 registered, 3 invalid, 4 reversed
                        version:
                          type: integer
                          minimum: -9007199254740991
                          maximum: 9007199254740991
                          description: Rises with every change
                        updatedAt:
                          type: string
                          format: date-time
                          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
                      required:
                        - id
                        - externalID
                        - status
                        - statusCode
                        - version
                        - updatedAt
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 12
                    externalID: crm-4711
                    status: REVERSED
                    statusCode: 4
                    version: 2
                    updatedAt: 2026-05-04T09:30:00.000Z
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: Not for partners' keys. A brand's key needs the scope `projects:write`.
  /v1/solar/projects/{id}/certificate:
    get:
      operationId: downloadCertificate
      summary: Download a registered project's warranty certificate
      tags:
        - Certificates
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/pdf:
              schema: {}
              example: (the PDF)
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
  /v1/solar/projects/{id}/certificate/versions:
    get:
      operationId: listCertificateVersions
      summary: List a project's certificates, newest first
      tags:
        - Certificates
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/CertificateDetails"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 31
                    number: 000012-1
                    version: 1
                    status: VALID
                    reasons: []
                    project:
                      id: 12
                      name: Muster, Potsdam
                      externalID: CRM-1042
                    owner: Erika Muster
                    city: Potsdam
                    country: DE
                    language: de
                    installer:
                      id: 5
                      name: Sonnenwerk Berlin
                    certified: true
                    installationDate: 2026-05-04
                    panelCount: 20
                    size: 8.1
                    terms:
                      - family: Alpha
                        product:
                          years: 25
                          until: 2051-05-03
                        power:
                          years: 25
                          until: 2051-05-03
                        labour:
                          years: 25
                          until: 2051-05-03
                    verifyUrl: https://dealerhub.example/verify/q3Jx0c5mT1aVb8ZkLw2HfA
                    issuedAt: 2026-05-06T09:30:00.000Z
                    endedAt: null
                    mailings:
                      - recipient: CONSUMER
                        status: WAITING
                        createdAt: 2026-05-06T09:30:00.000Z
                        sentAt: null
                total: 1
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
  /v1/solar/projects/{id}/certificate/send:
    post:
      operationId: sendCertificate
      summary: Mail a project's certificate
      tags:
        - Certificates
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                recipients:
                  minItems: 1
                  maxItems: 2
                  type: array
                  items:
                    type: string
                    enum:
                      - CONSUMER
                      - INSTALLER
              required:
                - recipients
              additionalProperties: false
            example:
              recipients:
                - CONSUMER
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "202":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CertificateDetails"
              example:
                id: 31
                number: 000012-1
                version: 1
                status: VALID
                reasons: []
                project:
                  id: 12
                  name: Muster, Potsdam
                  externalID: CRM-1042
                owner: Erika Muster
                city: Potsdam
                country: DE
                language: de
                installer:
                  id: 5
                  name: Sonnenwerk Berlin
                certified: true
                installationDate: 2026-05-04
                panelCount: 20
                size: 8.1
                terms:
                  - family: Alpha
                    product:
                      years: 25
                      until: 2051-05-03
                    power:
                      years: 25
                      until: 2051-05-03
                    labour:
                      years: 25
                      until: 2051-05-03
                verifyUrl: https://dealerhub.example/verify/q3Jx0c5mT1aVb8ZkLw2HfA
                issuedAt: 2026-05-06T09:30:00.000Z
                endedAt: null
                mailings:
                  - recipient: CONSUMER
                    status: WAITING
                    createdAt: 2026-05-06T09:30:00.000Z
                    sentAt: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/certificates:
    get:
      operationId: listCertificates
      summary: List certificates
      tags:
        - Certificates
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: ISSUED_DESC
            type: string
            enum:
              - ISSUED_ASC
              - ISSUED_DESC
              - OWNER_ASC
              - OWNER_DESC
              - INSTALLED_ASC
              - INSTALLED_DESC
              - SIZE_ASC
              - SIZE_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's."
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: projectID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: installerID
          required: false
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: from
          required: false
          description: Issued on this day or later, in UTC
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: to
          required: false
          description: Issued on this day or earlier, in UTC
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - VALID
                - SUPERSEDED
                - REVOKED
          in: query
          name: status
          required: false
          description: "Default: `VALID`"
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Certificate"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 31
                    number: 000012-1
                    version: 1
                    status: VALID
                    reasons: []
                    project:
                      id: 12
                      name: Muster, Potsdam
                      externalID: CRM-1042
                    owner: Erika Muster
                    city: Potsdam
                    country: DE
                    language: de
                    installer:
                      id: 5
                      name: Sonnenwerk Berlin
                    certified: true
                    installationDate: 2026-05-04
                    panelCount: 20
                    size: 8.1
                    terms:
                      - family: Alpha
                        product:
                          years: 25
                          until: 2051-05-03
                        power:
                          years: 25
                          until: 2051-05-03
                        labour:
                          years: 25
                          until: 2051-05-03
                    verifyUrl: https://dealerhub.example/verify/q3Jx0c5mT1aVb8ZkLw2HfA
                    issuedAt: 2026-05-06T09:30:00.000Z
                    endedAt: null
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
  /v1/solar/certificates/archive:
    get:
      operationId: downloadCertificates
      summary: Download up to 2000 valid certificates
      tags:
        - Certificates
      parameters:
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's."
        - schema:
            maxItems: 100
            type: array
            items:
              type: integer
              minimum: 1
              maximum: 2147483647
          in: query
          name: projectID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: installerID
          required: false
        - schema:
            type: string
          example: DE
          in: query
          name: country
          required: false
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: from
          required: false
          description: Issued on this day or later, in UTC
        - schema:
            type: string
            format: date
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
          in: query
          name: to
          required: false
          description: Issued on this day or earlier, in UTC
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/zip:
              schema: {}
              example: (a ZIP of PDFs)
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
  /v1/solar/certificates/{id}:
    get:
      operationId: getCertificate
      summary: Get a certificate's terms, status and mail
      tags:
        - Certificates
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CertificateDetails"
              example:
                id: 31
                number: 000012-1
                version: 1
                status: VALID
                reasons: []
                project:
                  id: 12
                  name: Muster, Potsdam
                  externalID: CRM-1042
                owner: Erika Muster
                city: Potsdam
                country: DE
                language: de
                installer:
                  id: 5
                  name: Sonnenwerk Berlin
                certified: true
                installationDate: 2026-05-04
                panelCount: 20
                size: 8.1
                terms:
                  - family: Alpha
                    product:
                      years: 25
                      until: 2051-05-03
                    power:
                      years: 25
                      until: 2051-05-03
                    labour:
                      years: 25
                      until: 2051-05-03
                verifyUrl: https://dealerhub.example/verify/q3Jx0c5mT1aVb8ZkLw2HfA
                issuedAt: 2026-05-06T09:30:00.000Z
                endedAt: null
                mailings:
                  - recipient: CONSUMER
                    status: WAITING
                    createdAt: 2026-05-06T09:30:00.000Z
                    sentAt: null
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
  /v1/solar/claims:
    get:
      operationId: listClaims
      summary: List claims
      tags:
        - Warranty claims
      parameters:
        - schema:
            type: integer
            minimum: 0
            maximum: 2147483647
          in: query
          name: offset
          required: false
        - schema:
            type: integer
            minimum: 0
            maximum: 1000
          in: query
          name: limit
          required: false
        - schema:
            type: string
            maxLength: 100
          in: query
          name: q
          required: false
          description: Words that must all occur
        - schema:
            default: UPDATED_DESC
            type: string
            enum:
              - CREATED_ASC
              - CREATED_DESC
              - UPDATED_ASC
              - UPDATED_DESC
              - STATUS_ASC
              - STATUS_DESC
              - ID_ASC
              - ID_DESC
          in: query
          name: sortOrder
          required: false
        - schema:
            type: string
            enum:
              - csv
              - xlsx
          in: query
          name: format
          required: false
          description: Download every matching row, whatever `offset` and `limit`
        - schema:
            type: string
            maxLength: 100
          in: query
          name: brand
          required: false
          description: "A brand's slug. Default: all of the caller's."
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - SUBMITTED
                - IN_REVIEW
                - NEEDS_INFO
                - ACCEPTED
                - RESOLVED
                - REJECTED
                - WITHDRAWN
          in: query
          name: status
          required: false
        - schema:
            maxItems: 100
            type: array
            items:
              type: string
              enum:
                - DEFECT
                - POWER_LOSS
                - DAMAGE
                - APPEARANCE
                - OTHER
          in: query
          name: kind
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: projectID
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: query
          name: installerID
          required: false
        - schema:
            type: string
            format: date-time
            pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
          in: query
          name: updatedSince
          required: false
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  list:
                    type: array
                    items:
                      $ref: "#/components/schemas/Claim"
                  total:
                    type: integer
                    minimum: -9007199254740991
                    maximum: 9007199254740991
                required:
                  - list
                  - total
              example:
                list:
                  - id: 3
                    kind: POWER_LOSS
                    serials:
                      - SV100017
                    description: One panel gives 40 % less than its neighbours.
                    noticedOn: 2026-08-03
                    status: SUBMITTED
                    project:
                      id: 12
                      name: Muster, Potsdam
                    installer:
                      id: 5
                      name: Sonnenwerk Berlin
                    certificateID: 31
                    createdAt: 2026-08-04T09:30:00.000Z
                    updatedAt: 2026-08-04T09:30:00.000Z
                total: 1
            text/csv:
              schema: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {}
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
    post:
      operationId: submitClaim
      summary: Make a claim for a registered project
      tags:
        - Warranty claims
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                projectID:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                kind:
                  type: string
                  enum:
                    - DEFECT
                    - POWER_LOSS
                    - DAMAGE
                    - APPEARANCE
                    - OTHER
                serials:
                  default: []
                  description: Of the project. None, if they are not known.
                  maxItems: 5000
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                description:
                  type: string
                  minLength: 1
                  maxLength: 5000
                noticedOn:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: "null"
              required:
                - projectID
                - kind
                - description
              additionalProperties: false
            example:
              projectID: 12
              kind: POWER_LOSS
              serials:
                - SV100017
              description: One panel gives 40 % less than its neighbours.
              noticedOn: 2026-08-03
      parameters:
        - schema:
            type: string
            pattern: ^("[ !#-~]{1,255}"|[ !#-~]{1,255})$
          in: header
          name: idempotency-key
          required: false
          description: For 30 days, a repeat with this key gets the first answer and
            changes nothing
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClaimDetails"
              example:
                id: 3
                kind: POWER_LOSS
                serials:
                  - SV100017
                description: One panel gives 40 % less than its neighbours.
                noticedOn: 2026-08-03
                status: SUBMITTED
                project:
                  id: 12
                  name: Muster, Potsdam
                installer:
                  id: 5
                  name: Sonnenwerk Berlin
                certificateID: 31
                createdAt: 2026-08-04T09:30:00.000Z
                updatedAt: 2026-08-04T09:30:00.000Z
                messages: []
                files:
                  - fileID: 4
                    type: INVOICE
                    name: invoice.pdf
                    format: application/pdf
                    size: 48213
                    createdAt: 2026-05-04T09:30:00.000Z
                nextStatuses:
                  - IN_REVIEW
                  - NEEDS_INFO
                  - ACCEPTED
                  - REJECTED
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/claims/{id}:
    get:
      operationId: getClaim
      summary: Get a claim with its messages and files
      tags:
        - Warranty claims
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClaimDetails"
              example:
                id: 3
                kind: POWER_LOSS
                serials:
                  - SV100017
                description: One panel gives 40 % less than its neighbours.
                noticedOn: 2026-08-03
                status: SUBMITTED
                project:
                  id: 12
                  name: Muster, Potsdam
                installer:
                  id: 5
                  name: Sonnenwerk Berlin
                certificateID: 31
                createdAt: 2026-08-04T09:30:00.000Z
                updatedAt: 2026-08-04T09:30:00.000Z
                messages: []
                files:
                  - fileID: 4
                    type: INVOICE
                    name: invoice.pdf
                    format: application/pdf
                    size: 48213
                    createdAt: 2026-05-04T09:30:00.000Z
                nextStatuses:
                  - IN_REVIEW
                  - NEEDS_INFO
                  - ACCEPTED
                  - REJECTED
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
  /v1/solar/claims/{id}/messages:
    post:
      operationId: writeClaimMessage
      summary: Write about an open claim
      tags:
        - Warranty claims
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 5000
              required:
                - text
              additionalProperties: false
            example:
              text: The measurement is attached.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClaimDetails"
              example:
                id: 3
                kind: POWER_LOSS
                serials:
                  - SV100017
                description: One panel gives 40 % less than its neighbours.
                noticedOn: 2026-08-03
                status: IN_REVIEW
                project:
                  id: 12
                  name: Muster, Potsdam
                installer:
                  id: 5
                  name: Sonnenwerk Berlin
                certificateID: 31
                createdAt: 2026-08-04T09:30:00.000Z
                updatedAt: 2026-08-04T09:30:00.000Z
                messages: []
                files:
                  - fileID: 4
                    type: INVOICE
                    name: invoice.pdf
                    format: application/pdf
                    size: 48213
                    createdAt: 2026-05-04T09:30:00.000Z
                nextStatuses:
                  - NEEDS_INFO
                  - ACCEPTED
                  - REJECTED
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/claims/{id}/withdraw:
    post:
      operationId: withdrawClaim
      summary: Withdraw a claim that is not yet decided
      tags:
        - Warranty claims
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClaimDetails"
              example:
                id: 3
                kind: POWER_LOSS
                serials:
                  - SV100017
                description: One panel gives 40 % less than its neighbours.
                noticedOn: 2026-08-03
                status: WITHDRAWN
                project:
                  id: 12
                  name: Muster, Potsdam
                installer:
                  id: 5
                  name: Sonnenwerk Berlin
                certificateID: 31
                createdAt: 2026-08-04T09:30:00.000Z
                updatedAt: 2026-08-04T09:30:00.000Z
                messages: []
                files:
                  - fileID: 4
                    type: INVOICE
                    name: invoice.pdf
                    format: application/pdf
                    size: 48213
                    createdAt: 2026-05-04T09:30:00.000Z
                nextStatuses: []
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/claims/{id}/review:
    post:
      operationId: reviewClaim
      summary: Move a claim, write to its installer, or add a note
      tags:
        - Warranty claims
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                status:
                  type: string
                  enum:
                    - SUBMITTED
                    - IN_REVIEW
                    - NEEDS_INFO
                    - ACCEPTED
                    - RESOLVED
                    - REJECTED
                    - WITHDRAWN
                text:
                  description: Needed to ask for information, and to reject
                  type: string
                  minLength: 1
                  maxLength: 5000
                internal:
                  description: A note for staff, without a status
                  type: boolean
              additionalProperties: false
            example:
              status: ACCEPTED
              text: A new panel ships this week.
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: reviews.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClaimDetails"
              example:
                id: 3
                kind: POWER_LOSS
                serials:
                  - SV100017
                description: One panel gives 40 % less than its neighbours.
                noticedOn: 2026-08-03
                status: ACCEPTED
                project:
                  id: 12
                  name: Muster, Potsdam
                installer:
                  id: 5
                  name: Sonnenwerk Berlin
                certificateID: 31
                createdAt: 2026-08-04T09:30:00.000Z
                updatedAt: 2026-08-04T09:30:00.000Z
                messages: []
                files:
                  - fileID: 4
                    type: INVOICE
                    name: invoice.pdf
                    format: application/pdf
                    size: 48213
                    createdAt: 2026-05-04T09:30:00.000Z
                nextStatuses:
                  - RESOLVED
                  - IN_REVIEW
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: For signed-in users only.
  /v1/solar/claims/{id}/files:
    post:
      operationId: uploadClaimFile
      summary: Add a document or photo of up to 25 MB
      tags:
        - Warranty claims
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: (the file)
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 200
          in: query
          name: name
          required: true
        - schema:
            default: DOCUMENT
            type: string
            enum:
              - AFFIDAVIT
              - COVER_PHOTO
              - DATA_PRIVACY
              - DOCUMENT
              - IBV0
              - IBV1
              - IBV2
              - INVOICE
              - MINUTES_OF_THE_CONSULTATION
              - ONE_SNAP_INVOICE
              - PHOTO
              - PROOF_OF_SELLOUT
              - PROOF_OF_SERVICE
              - QUESTION_ATTACHMENT
              - SERVICE_DOCUMENT
              - UNKNOWN
              - WARRANTY
              - WARRANTYCERT
              - PHYSICAL_CONTRACT
              - PRODUCT_LABEL
              - PRODUCTS_EXPOSITION
          in: query
          name: type
          required: false
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "201":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Attachment"
              example:
                fileID: 4
                type: INVOICE
                name: invoice.pdf
                format: application/pdf
                size: 48213
                createdAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
  /v1/solar/claims/{id}/files/{fileID}:
    get:
      operationId: downloadClaimFile
      summary: Download a file
      tags:
        - Warranty claims
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: fileID
          required: true
      security:
        - bearer: []
      x-permission: projects.read
      responses:
        "200":
          description: Success
          content:
            "*/*":
              schema: {}
              example: (the file)
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:read` or `projects:write`.
    patch:
      operationId: changeClaimFile
      summary: Change a file's type
      tags:
        - Warranty claims
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  enum:
                    - AFFIDAVIT
                    - COVER_PHOTO
                    - DATA_PRIVACY
                    - DOCUMENT
                    - IBV0
                    - IBV1
                    - IBV2
                    - INVOICE
                    - MINUTES_OF_THE_CONSULTATION
                    - ONE_SNAP_INVOICE
                    - PHOTO
                    - PROOF_OF_SELLOUT
                    - PROOF_OF_SERVICE
                    - QUESTION_ATTACHMENT
                    - SERVICE_DOCUMENT
                    - UNKNOWN
                    - WARRANTY
                    - WARRANTYCERT
                    - PHYSICAL_CONTRACT
                    - PRODUCT_LABEL
                    - PRODUCTS_EXPOSITION
              required:
                - type
              additionalProperties: false
            example:
              type: INVOICE
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: fileID
          required: true
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Attachment"
              example:
                fileID: 4
                type: INVOICE
                name: invoice.pdf
                format: application/pdf
                size: 48213
                createdAt: 2026-05-04T09:30:00.000Z
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
    delete:
      operationId: deleteClaimFile
      summary: Delete a file
      tags:
        - Warranty claims
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: id
          required: true
        - schema:
            type: integer
            minimum: 1
            maximum: 2147483647
          in: path
          name: fileID
          required: true
      security:
        - bearer: []
      x-permission: projects.write
      responses:
        "204":
          description: Success
        default:
          description: The request was refused, or failed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
      description: An API key needs the scope `projects:write`.
webhooks:
  event:
    post:
      operationId: receiveEvent
      summary: What your receiver gets when a record changes
      description: Signed as Standard Webhooks prescribes. Messages come at least
        once, and in any order.
      security: []
      parameters:
        - name: webhook-id
          description: The same in every attempt
          in: header
          required: true
          schema:
            type: string
        - name: webhook-timestamp
          description: Of this attempt, in seconds since 1970
          in: header
          required: true
          schema:
            type: string
        - name: webhook-signature
          description: One for each valid secret, separated by spaces
          in: header
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
      responses:
        "410":
          description: Switches the webhook off
        2XX:
          description: Accepted, if it comes within 10 seconds
        default:
          description: The message is sent again later
