// Made from openapi.yaml by `npm run openapi`.
export interface paths {
    "/v1/consumer/locator": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get what a locator needs to show its form and map */
        get: operations["getLocator"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/consumer/trader": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search listed stores by place, text and filters */
        get: operations["searchStores"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/consumer/trader/pins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a search's stores as clustered map pins */
        get: operations["listPins"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/consumer/trader/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a listed store with its demo devices */
        get: operations["getListedStore"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/consumer/trader/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Count a view, call, route or website visit, anonymously */
        post: operations["countStoreEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/address/calculate-coordinates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find a town, postcode or street address
         * @description An unknown place is no error: it answers `success: false`.
         */
        post: operations["calculateCoordinates"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/address/suggestions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Suggest up to 8 towns or postcodes while someone types */
        get: operations["suggestPlaces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/utils/states": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a country's states */
        get: operations["listStates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/consumer/product": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Search a brand's products */
        post: operations["searchProducts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/consumer/product/classofgoods": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a brand's whole tree of classes of goods */
        get: operations["listClassesOfGoods"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/consumer/product/{id}/rating": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a product's rating */
        get: operations["getProductRating"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/captcha/challenge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a proof-of-work challenge for a public form */
        get: operations["createCaptchaChallenge"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/open/orgunit/store-locator/contact": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a contact request to a listed store */
        post: operations["contactStore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/open/orgunit/store-locator": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Register a store, which is listed once it is approved */
        post: operations["registerStore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/vocabularies/{vocabulary}/terms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List tiers, categories or services with all names and their use
         * @description For signed-in users only.
         */
        get: operations["listTerms"];
        put?: never;
        /**
         * Add a term at the end
         * @description For signed-in users only.
         */
        post: operations["createTerm"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/vocabularies/{vocabulary}/terms/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a term that nothing uses
         * @description For signed-in users only.
         */
        delete: operations["deleteTerm"];
        options?: never;
        head?: never;
        /**
         * Change a term's names or parent
         * @description For signed-in users only.
         */
        patch: operations["changeTerm"];
        trace?: never;
    };
    "/v1/vocabularies/{vocabulary}/order": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Put the terms in order; for tiers, that is the ranking
         * @description For signed-in users only.
         */
        put: operations["orderTerms"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/utils/tiers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List all tiers, in order */
        get: operations["listTiers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/utils/categories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List all categories, in order */
        get: operations["listCategories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/utils/services": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List all services, in order */
        get: operations["listServices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/utils/countries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the countries that are not restricted */
        get: operations["listCountries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/utils/languages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the translated languages */
        get: operations["listLanguages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/utils/salutations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List salutations */
        get: operations["listSalutations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/utils/titles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List academic titles */
        get: operations["listTitles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/utils/salestypes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the ways of selling */
        get: operations["listSalesTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health-check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the database answers */
        get: operations["checkHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/utils/validate-abn/{abn}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check an Australian Business Number's check digits */
        get: operations["validateAbn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/utils/generate-qrcode": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Draw a QR code of a web address */
        get: operations["generateQrCode"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/resource/bundle/{bundleName}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a bundle's texts by key, such as `widget` or `Roles` */
        get: operations["getResourceBundle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in, and get a refresh cookie */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Trade the refresh cookie for a new one and an access token */
        post: operations["refreshSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End the session of the refresh cookie or the access token */
        post: operations["signOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get who is signed in, and what they may do
         * @description For signed-in users only.
         */
        get: operations["getSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/recovery": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail a link to set a password, if the account exists */
        post: operations["requestRecoveryLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/unblock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail a link that unblocks the account, if it exists */
        post: operations["requestUnblockLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/links/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask what a mailed link is for, without using it up */
        post: operations["checkLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/links/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Use a link that unblocks an account or confirms an address */
        post: operations["confirmLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/password/password-by-operation-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Set a password with a first-access or recovery link */
        post: operations["setPasswordByLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/profile/personal-details": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get your own details
         * @description For signed-in users only.
         */
        get: operations["getProfile"];
        put?: never;
        /**
         * Change some of your own details
         * @description For signed-in users only.
         */
        post: operations["changeProfile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/profile/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change your password, which ends your other sessions
         * @description For signed-in users only.
         */
        post: operations["changePassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/profile/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a link to a new address, which counts once the link is used
         * @description For signed-in users only.
         */
        post: operations["requestEmailChange"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/profile/phone-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Text a code to your phone
         * @description For signed-in users only.
         */
        post: operations["sendPhoneCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/profile/phone-verification": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Prove your phone number with its code
         * @description For signed-in users only.
         */
        post: operations["verifyPhone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/profile/terms-acceptance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept your brands' current terms
         * @description For signed-in users only.
         */
        post: operations["acceptTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/roles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the roles with their permissions
         * @description For signed-in users only.
         */
        get: operations["listRoles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List users
         * @description For signed-in users only.
         */
        get: operations["listUsers"];
        put?: never;
        /**
         * Invite a user by mail
         * @description For signed-in users only.
         */
        post: operations["inviteUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/users/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a user
         * @description For signed-in users only.
         */
        get: operations["getUser"];
        put?: never;
        post?: never;
        /**
         * Remove a user, and erase their personal data
         * @description For signed-in users only.
         */
        delete: operations["removeUser"];
        options?: never;
        head?: never;
        /**
         * Change a user's name, roles or brands
         * @description For signed-in users only.
         */
        patch: operations["changeUser"];
        trace?: never;
    };
    "/v1/users/{id}/invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a new invitation, which ends the last one
         * @description For signed-in users only.
         */
        post: operations["inviteUserAgain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/images": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Store a PNG, JPEG, WebP or SVG for a record to use
         * @description For signed-in users only.
         */
        post: operations["uploadImage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/partners/{id}/brands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Relate a partner to another of your brands
         * @description Not for partners' keys. A brand's key needs the scope `partners:write`.
         */
        post: operations["relatePartner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/partners/{id}/brands/{brand}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change a partner's tier, contract, certification, account manager or activation
         * @description Not for partners' keys. A brand's key needs the scope `partners:write`.
         */
        patch: operations["changePartnerRelation"];
        trace?: never;
    };
    "/v1/partners/{id}/brands/{brand}/recertification": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask the brand to renew a certification
         * @description An API key needs the scope `partners:write`.
         */
        post: operations["requestRecertification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/partners/{id}/brands/{brand}/recertification/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Renew a certification, as the partner asked
         * @description Not for partners' keys. A brand's key needs the scope `partners:write`.
         */
        post: operations["confirmRecertification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/partners/{id}/brands/{brand}/recertification/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline a request for recertification
         * @description Not for partners' keys. A brand's key needs the scope `partners:write`.
         */
        post: operations["declineRecertification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/partners/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create and update up to 20,000 partners from XLSX, CSV or TSV
         * @description Not for partners' keys. A brand's key needs the scope `partners:write`.
         */
        post: operations["importPartners"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/partners": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a brand's partners
         * @description An API key needs the scope `partners:read` or `partners:write`.
         */
        get: operations["listPartners"];
        put?: never;
        /**
         * Create an approved partner of a brand
         * @description Not for partners' keys. A brand's key needs the scope `partners:write`.
         */
        post: operations["createPartner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/partners/pins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Place partners on a map, grouped above 2,000
         * @description An API key needs the scope `partners:read` or `partners:write`.
         */
        get: operations["listPartnerPins"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/partners/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a partner
         * @description An API key needs the scope `partners:read` or `partners:write`.
         */
        get: operations["getPartner"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change a partner's master, contact and legal data
         * @description An API key needs the scope `partners:write`.
         */
        patch: operations["changePartner"];
        trace?: never;
    };
    "/v1/distribution-channels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a brand's channels, for its staff only
         * @description An API key needs the scope `partners:read` or `partners:write`.
         */
        get: operations["listChannels"];
        put?: never;
        /**
         * Create a channel
         * @description Not for partners' keys. A brand's key needs the scope `partners:write`.
         */
        post: operations["createChannel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/distribution-channels/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a channel, and keep its partners
         * @description Not for partners' keys. A brand's key needs the scope `partners:write`.
         */
        delete: operations["deleteChannel"];
        options?: never;
        head?: never;
        /**
         * Change a channel's name or description
         * @description Not for partners' keys. A brand's key needs the scope `partners:write`.
         */
        patch: operations["changeChannel"];
        trace?: never;
    };
    "/v1/distribution-channels/{id}/partners": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Put partners into a channel
         * @description Not for partners' keys. A brand's key needs the scope `partners:write`.
         */
        post: operations["addPartnersToChannel"];
        /**
         * Take partners out of a channel
         * @description Not for partners' keys. A brand's key needs the scope `partners:write`.
         */
        delete: operations["removePartnersFromChannel"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-ups/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check the part of a sign-up that is filled in, and store nothing */
        post: operations["checkSignUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-ups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign a company up, which mails a code to its contact */
        post: operations["signUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-ups/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Enter the mailed code, which hands the sign-up to the brand's staff */
        post: operations["confirmSignUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/take-over-invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Invite dealers to take over their listings
         * @description Not for partners' keys. A brand's key needs the scope `partners:write`.
         */
        post: operations["inviteToTakeOver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/take-over-invitations/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask what an invitation is for, without using it up */
        post: operations["checkTakeOver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/take-over-invitations/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Become the administrator of an invited dealer's company */
        post: operations["acceptTakeOver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List sign-ups and self-registered stores
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["listApprovals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{orgunitID}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a sign-up or a self-registered store
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["getApproval"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{orgunitID}/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the dealers that a newcomer may be
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["listApprovalMatches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{orgunitID}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve, perhaps merging into a known dealer
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["approveNewcomer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{orgunitID}/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reject, and mail the reason
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["rejectNewcomer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stores": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List stores, listed or not
         * @description An API key needs the scope `stores:read` or `stores:write`.
         */
        get: operations["listStores"];
        put?: never;
        /**
         * Add a store, which is approved at once
         * @description Without a pin, it is placed by its address. If that fits no single place, it is not listed.
         *
         *     An API key needs the scope `stores:write`.
         */
        post: operations["addStore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stores/pins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the pins of stores, for a map
         * @description An API key needs the scope `stores:read` or `stores:write`.
         */
        get: operations["listStorePins"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stores/counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count stores and rough pins by country
         * @description An API key needs the scope `stores:read` or `stores:write`.
         */
        get: operations["countStores"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stores/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a store
         * @description An API key needs the scope `stores:read` or `stores:write`.
         */
        get: operations["getStoreRecord"];
        put?: never;
        post?: never;
        /**
         * Delete a store
         * @description A store with leads is refused until a parameter says what becomes of them.
         *
         *     An API key needs the scope `stores:write`.
         */
        delete: operations["deleteStore"];
        options?: never;
        head?: never;
        /**
         * Change a store
         * @description A changed address gets a new pin, unless it comes with an exact one. The time zone follows.
         *
         *     An API key needs the scope `stores:write`.
         */
        patch: operations["changeStore"];
        trace?: never;
    };
    "/v1/stores/{id}/listings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check every listing rule for a store's brands
         * @description An API key needs the scope `stores:read` or `stores:write`.
         */
        get: operations["listStoreListings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stores/hide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take stores off one brand's locator, whatever partners and imports say
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["hideStores"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stores/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo a hide by staff, or by a sync of the store list
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["restoreStores"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stores/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make one store of duplicates
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["mergeStores"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stores/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Delete several stores
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["deleteStores"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/store-placements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List those runs, newest first
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["listStorePlacements"];
        put?: never;
        /**
         * Look up rough and missing pins again
         * @description It runs in the background, ends the brand's earlier run, and never moves an exact pin.
         *
         *     Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["placeStoresAgain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/postcode-tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the countries that have postcodes
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["listPostcodeTables"];
        put?: never;
        /**
         * Load postcodes from a GeoNames .txt or .zip
         * @description Only those who work for every brand may replace a table in this way.
         *
         *     Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["uploadPostcodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/postcode-tables/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Load a country's postcodes from GeoNames
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["downloadPostcodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List leads
         * @description An API key needs the scope `leads:read` or `leads:write`.
         */
        get: operations["listLeads"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leads/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count leads, and measure their response time
         * @description An API key needs the scope `leads:read` or `leads:write`.
         */
        get: operations["summarizeLeads"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leads/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a lead with its notes and replies
         * @description An API key needs the scope `leads:read` or `leads:write`.
         */
        get: operations["getLead"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change a lead's status or assignee
         * @description An API key needs the scope `leads:write`.
         */
        patch: operations["changeLead"];
        trace?: never;
    };
    "/v1/leads/{id}/assignees": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the users whom a lead can be given to
         * @description An API key needs the scope `leads:write`.
         */
        get: operations["listLeadAssignees"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leads/{id}/replies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a reply to the visitor
         * @description An API key needs the scope `leads:write`.
         */
        post: operations["replyToLead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leads/{id}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a note, which the visitor never sees
         * @description An API key needs the scope `leads:write`.
         */
        post: operations["addLeadNote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leads/{id}/notes/{noteID}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete one's own note, or a removed user's
         * @description An API key needs the scope `leads:write`.
         */
        delete: operations["deleteLeadNote"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/demo-device/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List demo devices
         * @description An API key needs the scope `stores:read` or `stores:write`.
         */
        get: operations["listDemoDevices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/demo-device/register-device": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Put products in a showroom
         * @description An API key needs the scope `stores:write`.
         */
        post: operations["registerDemoDevices"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/demo-device/show-room": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove demo devices
         * @description An API key needs the scope `stores:write`.
         */
        delete: operations["removeDemoDevices"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/demo-device/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List demo devices
         * @description An API key needs the scope `stores:read` or `stores:write`.
         */
        get: operations["listDemoDevicesAsAdmin"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/demo-device/register-device": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Put products in a showroom
         * @description An API key needs the scope `stores:write`.
         */
        post: operations["registerDemoDevicesAsAdmin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/demo-device/show-room": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove demo devices
         * @description An API key needs the scope `stores:write`.
         */
        delete: operations["removeDemoDevicesAsAdmin"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/demo-device/campaign/{id}/show-room/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set devices ready for demonstration in a campaign
         * @description An API key needs the scope `stores:write`.
         */
        post: operations["setDemoDevicesReady"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/demo-device/show-room/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set devices ready for demonstration
         * @description An API key needs the scope `stores:write`.
         */
        post: operations["setDemoDevicesReadyAsAdmin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/demo-device/campaign/{id}/show-room/not-ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set devices not ready for demonstration in a campaign
         * @description An API key needs the scope `stores:write`.
         */
        post: operations["setDemoDevicesNotReady"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/demo-device/show-room/not-ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set devices not ready for demonstration
         * @description An API key needs the scope `stores:write`.
         */
        post: operations["setDemoDevicesNotReadyAsAdmin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/trader/demo-device/campaign/{id}/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count a campaign's showrooms
         * @description An API key needs the scope `stores:read` or `stores:write`.
         */
        get: operations["getDemoDeviceOverview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List campaigns
         * @description An API key needs the scope `catalog:read` or `catalog:write`.
         */
        get: operations["listCampaigns"];
        put?: never;
        /**
         * Create a campaign
         * @description An API key needs the scope `catalog:write`.
         */
        post: operations["createCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a campaign
         * @description An API key needs the scope `catalog:read` or `catalog:write`.
         */
        get: operations["getCampaign"];
        put?: never;
        post?: never;
        /**
         * Delete a campaign that no store uses
         * @description An API key needs the scope `catalog:write`.
         */
        delete: operations["deleteCampaign"];
        options?: never;
        head?: never;
        /**
         * Change its name, dates or products
         * @description An API key needs the scope `catalog:write`.
         */
        patch: operations["changeCampaign"];
        trace?: never;
    };
    "/v1/classes-of-goods": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the tree with all its names
         * @description An API key needs the scope `projects:write` or `catalog:read` or `catalog:write`.
         */
        get: operations["listCatalogClasses"];
        put?: never;
        /**
         * Create a class of goods
         * @description An API key needs the scope `catalog:write`.
         */
        post: operations["createClassOfGoods"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/classes-of-goods/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete an empty class of goods
         * @description An API key needs the scope `catalog:write`.
         */
        delete: operations["deleteClassOfGoods"];
        options?: never;
        head?: never;
        /**
         * Rename or move a class of goods
         * @description An API key needs the scope `catalog:write`.
         */
        patch: operations["changeClassOfGoods"];
        trace?: never;
    };
    "/v1/products/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import products from XLSX, CSV or TSV
         * @description An API key needs the scope `catalog:write`.
         */
        post: operations["importProducts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/products": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a brand's products
         * @description An API key needs the scope `projects:write` or `catalog:read` or `catalog:write`.
         */
        get: operations["listProducts"];
        put?: never;
        /**
         * Create a product
         * @description An API key needs the scope `catalog:write`.
         */
        post: operations["createProduct"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/product-families": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the families that products name
         * @description An API key needs the scope `projects:write` or `catalog:read` or `catalog:write`.
         */
        get: operations["listProductFamilies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/products/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a product
         * @description An API key needs the scope `projects:write` or `catalog:read` or `catalog:write`.
         */
        get: operations["getProduct"];
        put?: never;
        post?: never;
        /**
         * Delete a product that nothing refers to
         * @description An API key needs the scope `catalog:write`.
         */
        delete: operations["deleteProduct"];
        options?: never;
        head?: never;
        /**
         * Change or archive a product
         * @description An API key needs the scope `catalog:write`.
         */
        patch: operations["changeProduct"];
        trace?: never;
    };
    "/v1/store-files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a store list (CSV, TSV, XLSX or GeoJSON) for 7 days
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["uploadStoreFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/store-files/fetch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Fetch a store list from an address, instead of uploading it
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["fetchStoreFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/store-files/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a store list's columns, with samples
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["getStoreFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/store-files/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a brand's stores as a list that imports back unchanged
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["exportStoreFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/store-files/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a store list with all columns and a fictional row
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["getStoreFileTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/store-imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the runs of store imports
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["listStoreImports"];
        put?: never;
        /**
         * Start the import of a store list, or its preview
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["startStoreImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/store-imports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an import's progress and result
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["getStoreImport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/store-imports/{id}/remarks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an import's rejected rows, warnings and hidden stores
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["listStoreImportRemarks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/store-imports/{id}/bad-rows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download an import's rejected rows, to mend and import again
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["getStoreImportBadRows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/store-imports/{id}/pins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List where a preview's stores are: all, or 5000 of them
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["listStoreImportPins"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/saved-imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the saved imports
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["listSavedImports"];
        put?: never;
        /**
         * Save an import that fetches its list on a schedule
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["createSavedImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/saved-imports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a saved import
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        get: operations["getSavedImport"];
        put?: never;
        post?: never;
        /**
         * Delete a saved import. Its stores and its runs stay
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        delete: operations["deleteSavedImport"];
        options?: never;
        head?: never;
        /**
         * Change a saved import, or switch it on or off
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        patch: operations["changeSavedImport"];
        trace?: never;
    };
    "/v1/saved-imports/{id}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run a saved import now
         * @description Not for partners' keys. A brand's key needs the scope `stores:write`.
         */
        post: operations["runSavedImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/brands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the caller's brands
         * @description For signed-in users only.
         */
        get: operations["listBrands"];
        put?: never;
        /**
         * Add a brand
         * @description For signed-in users only.
         */
        post: operations["createBrand"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/brands/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Rename a brand, or make it the default
         * @description For signed-in users only.
         */
        patch: operations["changeBrand"];
        trace?: never;
    };
    "/v1/brands/{id}/test-mail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a mail, and get the mail server's answer
         * @description For signed-in users only.
         */
        post: operations["sendTestMail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a brand's settings and, with `installation.manage`, the installation's
         * @description For signed-in users only.
         */
        get: operations["listSettings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change settings by key, all or none
         * @description For signed-in users only.
         */
        patch: operations["changeSettings"];
        trace?: never;
    };
    "/v1/settings/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Reset a setting to its default
         * @description For signed-in users only.
         */
        delete: operations["resetSetting"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/locators": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List saved locators
         * @description For signed-in users only.
         */
        get: operations["listSavedLocators"];
        put?: never;
        /**
         * Save a locator under a slug
         * @description For signed-in users only.
         */
        post: operations["createSavedLocator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/locators/previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try a locator for 12 hours without saving it
         * @description For signed-in users only.
         */
        post: operations["previewLocator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/locators/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a saved locator
         * @description For signed-in users only.
         */
        get: operations["getSavedLocator"];
        put?: never;
        post?: never;
        /**
         * Delete a locator; pages that embed it show an error, and its slugs stay taken
         * @description For signed-in users only.
         */
        delete: operations["deleteSavedLocator"];
        options?: never;
        head?: never;
        /**
         * Change a locator wherever it is embedded
         * @description For signed-in users only.
         */
        patch: operations["changeSavedLocator"];
        trace?: never;
    };
    "/v1/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List who changed what
         * @description For signed-in users only.
         */
        get: operations["listChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/set-up-steps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what a brand needs to go live
         * @description For signed-in users only.
         */
        get: operations["listSetUpSteps"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/api-scopes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the scopes that a key can have
         * @description For signed-in users only.
         */
        get: operations["listApiScopes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/api-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your company's or brand's API keys
         * @description For signed-in users only.
         */
        get: operations["listApiKeys"];
        put?: never;
        /**
         * Create an API key
         * @description For signed-in users only.
         */
        post: operations["createApiKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/api-keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke an API key for good
         * @description For signed-in users only.
         */
        delete: operations["revokeApiKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your company's or brand's webhooks
         * @description For signed-in users only.
         */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Create a webhook
         * @description For signed-in users only.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a webhook
         * @description For signed-in users only.
         */
        get: operations["getWebhook"];
        put?: never;
        post?: never;
        /**
         * Delete a webhook with its log
         * @description For signed-in users only.
         */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        /**
         * Change a webhook, or switch it on or off
         * @description For signed-in users only.
         */
        patch: operations["changeWebhook"];
        trace?: never;
    };
    "/v1/webhooks/{id}/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a new secret; the former one also signs for 24 hours
         * @description For signed-in users only.
         */
        post: operations["rotateWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test event, and tell what became of it
         * @description For signed-in users only.
         */
        post: operations["testWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a webhook's messages of the last 30 days
         * @description For signed-in users only.
         */
        get: operations["listWebhookMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/messages/{messageID}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a message again, and tell what became of it
         * @description For signed-in users only.
         */
        post: operations["replayWebhookMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Queue all failed messages again
         * @description For signed-in users only.
         */
        post: operations["replayFailedWebhookMessages"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/distributors/proposals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Name one that is not listed
         * @description An API key needs the scope `projects:write`.
         */
        post: operations["proposeDistributor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/distributors/default": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an installer’s default
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["getDefaultDistributor"];
        /**
         * Set an installer’s default
         * @description An API key needs the scope `projects:write`.
         */
        put: operations["setDefaultDistributor"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/distributors/installers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the linked installers
         * @description An API key needs the scope `deliveries:write`.
         */
        get: operations["listLinkedInstallers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/distributors/{id}/installers/{installerID}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Let it register for an installer
         * @description Not for partners' keys. A brand's key needs the scope `projects:write`.
         */
        put: operations["linkInstaller"];
        post?: never;
        /**
         * End its link with an installer
         * @description Not for partners' keys. A brand's key needs the scope `projects:write`.
         */
        delete: operations["unlinkInstaller"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/distributors": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List distributors
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["listDistributors"];
        put?: never;
        /**
         * Create a distributor
         * @description Not for partners' keys. A brand's key needs the scope `projects:write`.
         */
        post: operations["createDistributor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/distributors/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import XLSX, CSV or TSV
         * @description Not for partners' keys. A brand's key needs the scope `projects:write`.
         */
        post: operations["importDistributors"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/distributors/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a distributor
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["getDistributor"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change, list or archive it
         * @description Not for partners' keys. A brand's key needs the scope `projects:write`.
         */
        patch: operations["changeDistributor"];
        trace?: never;
    };
    "/v1/solar/distributors/{id}/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Merge it into another
         * @description Not for partners' keys. A brand's key needs the scope `projects:write`.
         */
        post: operations["mergeDistributor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List deliveries
         * @description An API key needs the scope `deliveries:write`.
         */
        get: operations["listDeliveries"];
        put?: never;
        /**
         * Add or correct delivered panels
         * @description An API key needs the scope `deliveries:write`.
         */
        post: operations["saveDeliveries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/deliveries/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import XLSX, CSV or TSV
         * @description An API key needs the scope `deliveries:write`.
         */
        post: operations["importDeliveries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/deliveries/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download an empty file to fill in
         * @description An API key needs the scope `deliveries:write`.
         */
        get: operations["getDeliveryTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/deliveries/tree": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find panels by number, as a tree
         * @description An API key needs the scope `projects:write` or `deliveries:read` or `deliveries:write`.
         */
        post: operations["searchDeliveries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/deliveries/panels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Flash data, as a list or report
         * @description An API key needs the scope `projects:write` or `deliveries:read` or `deliveries:write`.
         */
        get: operations["listFlashData"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/deliveries/duplicated-serials": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Serials in several projects
         * @description Not for partners' keys. A brand's key needs the scope `projects:write`.
         */
        get: operations["listDuplicatedSerials"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/deliveries/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a delivery
         * @description An API key needs the scope `deliveries:write`.
         */
        get: operations["getDelivery"];
        put?: never;
        post?: never;
        /**
         * Delete one that no project uses
         * @description An API key needs the scope `deliveries:write`.
         */
        delete: operations["deleteDelivery"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/deliveries/{id}/remove-panels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove unused panels from it
         * @description An API key needs the scope `deliveries:write`.
         */
        post: operations["removeDeliveredPanels"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/consumers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search customers
         * @description An API key needs the scope `projects:write`.
         */
        get: operations["listConsumers"];
        put?: never;
        /**
         * Add a customer of one's own company
         * @description An API key needs the scope `projects:write`.
         */
        post: operations["createConsumer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/consumers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a customer
         * @description An API key needs the scope `projects:write`.
         */
        get: operations["getConsumer"];
        /**
         * Correct a customer's details
         * @description An API key needs the scope `projects:write`.
         */
        put: operations["replaceConsumer"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/create-and-register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Register a project in one call, all or nothing
         * @description An API key needs the scope `projects:write`.
         */
        post: operations["createAndRegisterProject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search projects
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["listProjects"];
        put?: never;
        /**
         * Start a draft, which needs only a name
         * @description An API key needs the scope `projects:write`.
         */
        post: operations["createProject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a project
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["getProject"];
        put?: never;
        post?: never;
        /**
         * Delete a draft
         * @description An API key needs the scope `projects:write`.
         */
        delete: operations["deleteProject"];
        options?: never;
        head?: never;
        /**
         * Change a project
         * @description Once it is registered, an installer can change its name, description, `externalID`, invoice date and its customer's details. Staff can change everything, which issues a new certificate.
         *
         *     An API key needs the scope `projects:write`.
         */
        patch: operations["changeProject"];
        trace?: never;
    };
    "/v1/solar/projects/{id}/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Register a complete draft
         * @description An API key needs the scope `projects:write`.
         */
        post: operations["registerProject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/project-pins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where the latest 20,000 matching projects are
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["listProjectPins"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/project-summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count matching projects and add up their sizes
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["summarizeProjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/sync-status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the status of many projects; unknown ones are left out
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        post: operations["syncProjectStatus"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/{id}/panels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a project's panels with their flash data
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["listProjectPanels"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Remove and add panels, with a result for each request
         * @description An API key needs the scope `projects:write`.
         */
        patch: operations["changeProjectPanels"];
        trace?: never;
    };
    "/v1/solar/projects/{id}/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a document or photo of up to 25 MB
         * @description An API key needs the scope `projects:write`.
         */
        post: operations["uploadProjectFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/{id}/files/{fileID}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a file
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["downloadProjectFile"];
        put?: never;
        post?: never;
        /**
         * Delete a file
         * @description An API key needs the scope `projects:write`.
         */
        delete: operations["deleteProjectFile"];
        options?: never;
        head?: never;
        /**
         * Change a file's type
         * @description An API key needs the scope `projects:write`.
         */
        patch: operations["changeProjectFile"];
        trace?: never;
    };
    "/v1/solar/projects/{id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who did what to a project, latest first
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["getProjectHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/invalidate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark projects invalid: they keep their serials, but lose coins and certificate
         * @description Not for partners' keys. A brand's key needs the scope `projects:write`.
         */
        post: operations["invalidateProjects"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/revalidate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make projects valid again, and check their panels and coins anew
         * @description Not for partners' keys. A brand's key needs the scope `projects:write`.
         */
        post: operations["revalidateProjects"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/reverse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reverse projects for good: frees serials, revokes certificates, takes back coins
         * @description Not for partners' keys. A brand's key needs the scope `projects:write`.
         */
        post: operations["reverseProjects"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/{id}/certificate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a registered project's warranty certificate
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["downloadCertificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/{id}/certificate/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a project's certificates, newest first
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["listCertificateVersions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/{id}/certificate/send": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a project's certificate
         * @description An API key needs the scope `projects:write`.
         */
        post: operations["sendCertificate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/certificates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List certificates
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["listCertificates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/certificates/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download up to 2000 valid certificates
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["downloadCertificates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/certificates/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a certificate's terms, status and mail
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["getCertificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/{id}/panel-spreadsheet": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add panels from XLSX, CSV or TSV, up to 20,000 rows
         * @description An API key needs the scope `projects:write`.
         */
        post: operations["importProjectPanels"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/panel-spreadsheet/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download an empty list of panels
         * @description An API key needs the scope `projects:write`.
         */
        get: operations["getPanelTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/claims": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List claims
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["listClaims"];
        put?: never;
        /**
         * Make a claim for a registered project
         * @description An API key needs the scope `projects:write`.
         */
        post: operations["submitClaim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/claims/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a claim with its messages and files
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["getClaim"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/claims/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Write about an open claim
         * @description An API key needs the scope `projects:write`.
         */
        post: operations["writeClaimMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/claims/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw a claim that is not yet decided
         * @description An API key needs the scope `projects:write`.
         */
        post: operations["withdrawClaim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/claims/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move a claim, write to its installer, or add a note
         * @description For signed-in users only.
         */
        post: operations["reviewClaim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/claims/{id}/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a document or photo of up to 25 MB
         * @description An API key needs the scope `projects:write`.
         */
        post: operations["uploadClaimFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/claims/{id}/files/{fileID}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a file
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["downloadClaimFile"];
        put?: never;
        post?: never;
        /**
         * Delete a file
         * @description An API key needs the scope `projects:write`.
         */
        delete: operations["deleteClaimFile"];
        options?: never;
        head?: never;
        /**
         * Change a file's type
         * @description An API key needs the scope `projects:write`.
         */
        patch: operations["changeClaimFile"];
        trace?: never;
    };
    "/v1/programmes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a brand's loyalty programmes
         * @description An API key needs the scope `coins:read` or `coins:write`.
         */
        get: operations["listProgrammes"];
        put?: never;
        /**
         * Add a programme
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        post: operations["createProgramme"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/programmes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a programme
         * @description An API key needs the scope `coins:read` or `coins:write`.
         */
        get: operations["getProgramme"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change it. Registered projects follow.
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        patch: operations["changeProgramme"];
        trace?: never;
    };
    "/v1/programmes/{id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what a change would grant and take back
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        post: operations["previewProgrammeChange"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/programmes/{id}/products": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the catalog with the rate of each product
         * @description An API key needs the scope `coins:read` or `coins:write`.
         */
        get: operations["listRatedProducts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/programmes/{id}/terms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the versions of its terms, newest first
         * @description An API key needs the scope `coins:read` or `coins:write`.
         */
        get: operations["listProgrammeTerms"];
        put?: never;
        /**
         * Publish new terms, which partners accept anew
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        post: operations["publishProgrammeTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a partner's balance, level and programme
         * @description An API key needs the scope `coins:read` or `coins:write`.
         */
        get: operations["getCoins"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/statement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List every movement of coins
         * @description An API key needs the scope `coins:read` or `coins:write`.
         */
        get: operations["listCoinEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/terms-acceptance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept the programme's current terms
         * @description An API key needs the scope `coins:write`.
         */
        post: operations["acceptProgrammeTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/welcome": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Note that you have seen the programme's welcome
         * @description An API key needs the scope `coins:read` or `coins:write`.
         */
        put: operations["markWelcomed"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/projects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List registered projects with their coin status
         * @description An API key needs the scope `coins:read` or `coins:write`.
         */
        get: operations["listCoinProjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solar/projects/{id}/coins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a project's coins, or what a draft would earn
         * @description An API key needs the scope `projects:read` or `projects:write`.
         */
        get: operations["getProjectCoins"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/{product}/rec-coin-management/project/{projectID}/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a project's coins, within a brand
         * @description An API key needs the scope `coins:read` or `coins:write`.
         */
        get: operations["getCoinManagementStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/projects/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Credit the held or refused coins of projects
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        post: operations["releaseHeldCoins"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/projects/refuse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Refuse the held coins of projects
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        post: operations["refuseHeldCoins"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/projects/recalculate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Book what projects are due, if it differs
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        post: operations["recalculateCoins"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/partners": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List partners with their balance and level
         * @description An API key needs the scope `coins:read` or `coins:write`.
         */
        get: operations["listCoinPartners"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/liability": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Sum up the outstanding coins by programme
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        get: operations["getCoinLiability"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/transactions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Credit or debit coins by hand
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        post: operations["addCoinTransaction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/{product}/rec-coin-management/transaction": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Credit or debit coins by hand, within a brand
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        post: operations["addCoinManagementTransaction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/partners/{id}/level": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set a partner's level by hand, until the next lock
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        put: operations["setLevel"];
        post?: never;
        /**
         * Go back to the level that the partner has earned
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        delete: operations["resetLevel"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/partners/{id}/membership": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Include a partner in a programme, or exclude it
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        put: operations["setMembership"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coins/opening-balances/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import balances from XLSX, CSV or TSV
         * @description Not for partners' keys. A brand's key needs the scope `coins:write`.
         */
        post: operations["importOpeningBalances"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    event: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * What your receiver gets when a record changes
         * @description Signed as Standard Webhooks prescribes. Messages come at least once, and in any order.
         */
        post: operations["receiveEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        ApiKey: {
            id: number;
            name: string;
            /** @description The key's first characters */
            hint: string;
            scopes: ("projects:read" | "projects:write" | "coins:read" | "coins:write" | "leads:read" | "leads:write" | "stores:read" | "stores:write" | "partners:read" | "partners:write" | "catalog:read" | "catalog:write" | "deliveries:read" | "deliveries:write" | "vouchers:write")[];
            /** @description Null once that user is removed */
            createdBy: {
                id: number;
                name: string;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** @description To the minute */
            lastUsedAt: string | null;
            revokedAt: string | null;
        };
        ApiScope: {
            /** @enum {string} */
            code: "projects:read" | "projects:write" | "coins:read" | "coins:write" | "leads:read" | "leads:write" | "stores:read" | "stores:write" | "partners:read" | "partners:write" | "catalog:read" | "catalog:write" | "deliveries:read" | "deliveries:write" | "vouchers:write";
            /** @description Whether the caller may give it to a key */
            grantable: boolean;
        };
        Approval: {
            orgunitID: number;
            /**
             * @description A company that signed up, or a store that registered itself
             * @enum {string}
             */
            kind: "PARTNER" | "STORE";
            brand: string;
            displayname: string;
            city: string | null;
            country: string;
            contact: {
                firstname: string;
                lastname: string;
                email: string;
                /** @description A sign-up's address was proven with a code; a store's was not */
                emailVerified: boolean;
                phone: string | null;
                language: string;
            };
            message: string | null;
            /** @description For a store. Without a pin it is not listed. */
            hasPin: boolean | null;
            /**
             * Format: date-time
             * @description Also when the texts under `accepted` were accepted
             */
            submittedAt: string;
            accepted: {
                privacyUrl: string | null;
                termsUrl: string | null;
                termsVersion: number | null;
            };
            /** @enum {string} */
            status: "PENDING" | "APPROVED" | "REJECTED";
            decidedAt: string | null;
            decidedBy: {
                id: number;
                name: string;
            } | null;
            /** @description Why it was rejected */
            reason: string | null;
            mergedInto: number | null;
            /** @description Whether the contact was made the company's administrator. `ADDRESS_IN_USE`: they have an account elsewhere. */
            access: ("INVITED" | "ALREADY_USER" | "ADDRESS_IN_USE" | "WITHHELD") | null;
        };
        ApprovalDetails: {
            orgunitID: number;
            /**
             * @description A company that signed up, or a store that registered itself
             * @enum {string}
             */
            kind: "PARTNER" | "STORE";
            brand: string;
            displayname: string;
            city: string | null;
            country: string;
            contact: {
                firstname: string;
                lastname: string;
                email: string;
                /** @description A sign-up's address was proven with a code; a store's was not */
                emailVerified: boolean;
                phone: string | null;
                language: string;
            };
            message: string | null;
            /** @description For a store. Without a pin it is not listed. */
            hasPin: boolean | null;
            /**
             * Format: date-time
             * @description Also when the texts under `accepted` were accepted
             */
            submittedAt: string;
            accepted: {
                privacyUrl: string | null;
                termsUrl: string | null;
                termsVersion: number | null;
            };
            /** @enum {string} */
            status: "PENDING" | "APPROVED" | "REJECTED";
            decidedAt: string | null;
            decidedBy: {
                id: number;
                name: string;
            } | null;
            /** @description Why it was rejected */
            reason: string | null;
            mergedInto: number | null;
            /** @description Whether the contact was made the company's administrator. `ADDRESS_IN_USE`: they have an account elsewhere. */
            access: ("INVITED" | "ALREADY_USER" | "ADDRESS_IN_USE" | "WITHHELD") | null;
            /** @description The record as it is now; after a merge, the one that was kept */
            orgunit: components["schemas"]["Orgunit"] | null;
        };
        ApprovalMatch: {
            orgunitID: number;
            /** @enum {string} */
            kind: "PARTNER" | "STORE";
            displayname: string;
            address: {
                street: string | null;
                nr: string | null;
                zipcode: string | null;
                city: string | null;
                country: string;
                lat: number | null;
                lng: number | null;
            };
            email: string | null;
            phone: string | null;
            homepage: string | null;
            description: string | null;
            erpnumber: string | null;
            leadCount: number;
            partner: {
                id: number;
                displayname: string;
                company: string | null;
                legalForm: string | null;
                managementBody: string | null;
                salestaxid: string | null;
                taxnumber: string | null;
                crnumber: string | null;
                crcity: string | null;
                tier: string | null;
                /** @description Whether its relation with the brand is current */
                active: boolean;
                storeCount: number;
                userCount: number;
            };
            /** @description What is the same. `NAME` is a similar name nearby. */
            reasons: ("VAT_ID" | "EMAIL" | "PHONE" | "ADDRESS" | "NAME" | "DOMAIN")[];
            /** @description In km, if both have a pin */
            distance: number | null;
        };
        Attachment: {
            fileID: number;
            /** @enum {string} */
            type: "AFFIDAVIT" | "COVER_PHOTO" | "DATA_PRIVACY" | "DOCUMENT" | "IBV0" | "IBV1" | "IBV2" | "INVOICE" | "MINUTES_OF_THE_CONSULTATION" | "ONE_SNAP_INVOICE" | "PHOTO" | "PROOF_OF_SELLOUT" | "PROOF_OF_SERVICE" | "QUESTION_ATTACHMENT" | "SERVICE_DOCUMENT" | "UNKNOWN" | "WARRANTY" | "WARRANTYCERT" | "PHYSICAL_CONTRACT" | "PRODUCT_LABEL" | "PRODUCTS_EXPOSITION";
            name: string;
            /** @description The media type, judged by the content */
            format: string;
            /** @description In bytes */
            size: number;
            /** Format: date-time */
            createdAt: string;
        };
        /** @description A box whose `west` is greater than its `east` crosses the antimeridian. */
        Bounds: {
            west: number;
            south: number;
            east: number;
            north: number;
        };
        Brand: {
            id: number;
            slug: string;
            name: string;
            /** @description The brand of the page `/`, and of requests that name none */
            isDefault: boolean;
            /** @description Its hosted page */
            url: string;
            /** @description HTML that shows it on any site */
            embedCode: string;
        };
        Campaign: {
            id: number;
            name: string;
            /** @description The brand's slug */
            brand: string;
            /** Format: date */
            startsOn: string;
            /** @description The last day; null for no end */
            endsOn: string | null;
            /**
             * @description By today's date in UTC. The locator goes by each store's own date.
             * @enum {string}
             */
            status: "PLANNED" | "RUNNING" | "ENDED";
            products: {
                id: number;
                name: string;
            }[];
        };
        /** @description An ALTCHA version 2 challenge (`PBKDF2/SHA-256`). */
        CaptchaChallenge: {
            parameters: {
                [key: string]: unknown;
            };
            signature: string;
        };
        CatalogClass: {
            id: number;
            parentID: number | null;
            /** @description 1 at the top, and at most 5 */
            level: number;
            /** @description In `language`, else in English, else in any */
            name: string;
            path: string;
            names: {
                [key: string]: string;
            };
            /** @description A URL, which may be relative to this server */
            image: string | null;
            /** @description With the classes below it, without archived products */
            productCount: number;
        };
        CatalogProduct: {
            id: number;
            name: string;
            ean: string | null;
            articleNumber: string | null;
            /** @description A URL, which may be relative to this server */
            image: string | null;
            classOfGoodsID: number | null;
            family: string | null;
            watts: number | null;
            /** @description In `language`, such as `Kitchen > Coffee` */
            classPath: string | null;
            archived: boolean;
            /** @description The brand's slug */
            brand: string;
        };
        Certificate: {
            id: number;
            number: string;
            version: number;
            /** @enum {string} */
            status: "VALID" | "SUPERSEDED" | "REVOKED";
            /** @description Why this version follows the one before */
            reasons: ("OWNER" | "SITE" | "INSTALLER" | "DATE" | "PANELS" | "LANGUAGE" | "REVALIDATED")[];
            project: {
                id: number;
                name: string;
                externalID: string | null;
            };
            /** @description Only while it is valid */
            owner: string | null;
            /** @description Only while it is valid */
            city: string | null;
            country: string;
            language: string;
            installer: {
                id: number;
                name: string;
            };
            /** @description Whether the installer was certified on the installation date */
            certified: boolean;
            /** Format: date */
            installationDate: string;
            panelCount: number;
            /** @description Of the panels, in kWp */
            size: number;
            terms: components["schemas"]["WarrantyTerms"][];
            /** @description The public page that the QR code opens */
            verifyUrl: string;
            /** Format: date-time */
            issuedAt: string;
            endedAt: string | null;
        };
        CertificateDetails: {
            id: number;
            number: string;
            version: number;
            /** @enum {string} */
            status: "VALID" | "SUPERSEDED" | "REVOKED";
            /** @description Why this version follows the one before */
            reasons: ("OWNER" | "SITE" | "INSTALLER" | "DATE" | "PANELS" | "LANGUAGE" | "REVALIDATED")[];
            project: {
                id: number;
                name: string;
                externalID: string | null;
            };
            /** @description Only while it is valid */
            owner: string | null;
            /** @description Only while it is valid */
            city: string | null;
            country: string;
            language: string;
            installer: {
                id: number;
                name: string;
            };
            /** @description Whether the installer was certified on the installation date */
            certified: boolean;
            /** Format: date */
            installationDate: string;
            panelCount: number;
            /** @description Of the panels, in kWp */
            size: number;
            terms: components["schemas"]["WarrantyTerms"][];
            /** @description The public page that the QR code opens */
            verifyUrl: string;
            /** Format: date-time */
            issuedAt: string;
            endedAt: string | null;
            /** @description Newest first */
            mailings: {
                /** @enum {string} */
                recipient: "CONSUMER" | "INSTALLER";
                /**
                 * @description `REFUSED`: the mail server does not know the address
                 * @enum {string}
                 */
                status: "WAITING" | "SENT" | "REFUSED";
                /** Format: date-time */
                createdAt: string;
                sentAt: string | null;
            }[];
        };
        Change: {
            id: number;
            /** Format: date-time */
            createdAt: string;
            /** @description Null for a command, a job or a public form. A removed user has an empty name. */
            author: {
                id: number;
                name: string;
            } | null;
            /** @enum {string} */
            action: "CREATED" | "UPDATED" | "DELETED" | "APPROVED" | "REJECTED" | "MERGED" | "INVITED" | "HIDDEN" | "RESTORED" | "IMPORTED" | "REGISTERED" | "INVALIDATED" | "REVALIDATED" | "REVERSED" | "SENT" | "REVOKED" | "CONFIRMED" | "EXPORTED" | "ERASED";
            /** @enum {string} */
            entity: "USER" | "PARTNER" | "STORE" | "LEAD" | "DEMO_DEVICE" | "CAMPAIGN" | "PRODUCT" | "CLASS_OF_GOODS" | "CHANNEL" | "IMPORT" | "POSTCODES" | "LOCATOR" | "BRAND" | "SETTING" | "TERM" | "API_KEY" | "WEBHOOK" | "DISTRIBUTOR" | "DELIVERY" | "CONSUMER" | "PROJECT" | "PROJECT_REQUEST" | "CLAIM" | "PROGRAMME" | "COINS" | "VOUCHER" | "BUDGET" | "BUDGET_REQUEST" | "SALE" | "BANK_ACCOUNT" | "BANK_DIRECTORY" | "PAYOUT_BATCH" | "AUDIT_CAMPAIGN" | "AUDIT" | "AGREEMENT";
            entityID: number | null;
            /** @description The record's name today, if it has one and still exists */
            entityName: string | null;
            /** @description The names of what changed. Values are not kept. */
            fields: string[];
            partner: {
                id: number;
                name: string;
            } | null;
            brand: string | null;
        };
        Claim: {
            id: number;
            /** @enum {string} */
            kind: "DEFECT" | "POWER_LOSS" | "DAMAGE" | "APPEARANCE" | "OTHER";
            /** @enum {string} */
            status: "SUBMITTED" | "IN_REVIEW" | "NEEDS_INFO" | "ACCEPTED" | "RESOLVED" | "REJECTED" | "WITHDRAWN";
            project: {
                id: number;
                name: string;
            };
            installer: {
                id: number;
                name: string;
            };
            /** @description The certificate that was valid when the claim was made */
            certificateID: number;
            serials: string[];
            description: string;
            noticedOn: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        ClaimDetails: {
            id: number;
            /** @enum {string} */
            kind: "DEFECT" | "POWER_LOSS" | "DAMAGE" | "APPEARANCE" | "OTHER";
            /** @enum {string} */
            status: "SUBMITTED" | "IN_REVIEW" | "NEEDS_INFO" | "ACCEPTED" | "RESOLVED" | "REJECTED" | "WITHDRAWN";
            project: {
                id: number;
                name: string;
            };
            installer: {
                id: number;
                name: string;
            };
            /** @description The certificate that was valid when the claim was made */
            certificateID: number;
            serials: string[];
            description: string;
            noticedOn: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** @description Oldest first */
            messages: components["schemas"]["ClaimMessage"][];
            files: components["schemas"]["Attachment"][];
            /** @description Where a reviewer can move it */
            nextStatuses: ("SUBMITTED" | "IN_REVIEW" | "NEEDS_INFO" | "ACCEPTED" | "RESOLVED" | "REJECTED" | "WITHDRAWN")[];
        };
        ClaimMessage: {
            id: number;
            author: string | null;
            fromBrand: boolean;
            /** @description Only staff see it */
            internal: boolean;
            /** @description If it moved the claim */
            status: ("SUBMITTED" | "IN_REVIEW" | "NEEDS_INFO" | "ACCEPTED" | "RESOLVED" | "REJECTED" | "WITHDRAWN") | null;
            text: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        ClassOfGoods: {
            id: number;
            parentID: number | null;
            /** @description 1 at the top */
            level: number;
            name: string;
            /** @description A URL, which may be relative to this server */
            image: string | null;
        };
        CoinAccount: {
            /** @description In coins. It is negative if spent coins were taken back. */
            balance: number;
            /** @description The whole coins in the balance. See `obstacles` for whether they may be spent now. */
            spendable: number;
            /** @description The code of one of the programme's levels */
            level: string | null;
            levelSetByHand: boolean;
            /** @description The last day before the next lock */
            levelEndsOn: string | null;
            /** @description As in the webhook `coins.changed`. Null until the first entry. */
            id: number | null;
            version: number;
            partner: {
                id: number;
                name: string;
            };
            brand: string;
            /** @description Null for a partner that is in none, and has coins in none */
            programme: components["schemas"]["Programme"] | null;
            isMember: boolean;
            /**
             * @description Automatic: by country and tier
             * @enum {string}
             */
            membership: "AUTOMATIC" | "INCLUDED" | "EXCLUDED";
            /** @description Coins that wait for review, and are not in the balance */
            held: number;
            /** @description Of the spendable coins */
            value: components["schemas"]["Money"] | null;
            expiring: {
                coins: number;
                /**
                 * Format: date
                 * @description Their last day
                 */
                expiresOn: string;
            }[];
            /** @description Why no coin can be spent now */
            obstacles: ("NOT_A_MEMBER" | "SPENDING_NOT_OPEN" | "NO_COIN_VALUE" | "LEVEL_TOO_LOW" | "VOLUME_TOO_LOW" | "NEGATIVE_BALANCE" | "INSUFFICIENT_BALANCE" | "TERMS_NOT_ACCEPTED")[];
            /** @description Registered, net of reversals */
            volume: {
                totalKw: number;
                year: number;
                yearKw: number;
                lastYearKw: number;
            };
            /** @description Of the current version */
            termsAcceptedAt: string | null;
            /** @description Whether the caller has seen the programme's welcome */
            welcomed: boolean;
            /** @description Those in which the partner has an account too */
            otherProgrammes: {
                id: number;
                name: string;
            }[];
        };
        CoinEffect: {
            /** @description Registered projects whose coins change */
            projects: number;
            partners: number;
            granted: number;
            /** @description The part of `granted` whose time is up already */
            grantedExpired: number;
            takenBack: number;
            /** @description Whether the coins follow by a job, and not at once */
            inBackground: boolean;
        };
        CoinEntry: {
            id: number;
            /** Format: date-time */
            createdAt: string;
            /** @enum {string} */
            cause: "EARNED" | "CORRECTED" | "TAKEN_BACK" | "OPENING_BALANCE" | "MANUAL" | "REDEMPTION" | "CONVERSION" | "REFUND" | "EXPIRY";
            coins: number;
            /** @description After this entry */
            balance: number;
            /** @description The last day of the coins that it grants, corrects or lets expire */
            expiresOn: string | null;
            /** @description The name is empty if the project has gone to another installer */
            project: {
                id: number;
                name: string;
            } | null;
            voucherID: number | null;
            reason: string | null;
            /** @description Null for a job */
            author: {
                id: number;
                name: string;
            } | null;
            partner: {
                id: number;
                name: string;
            };
            programme: {
                id: number;
                name: string;
            };
        };
        CoinLiability: {
            programme: {
                id: number;
                name: string;
                coinName: string;
            };
            members: number;
            /** @description The sum of the balances above zero */
            outstanding: number;
            /** @description Of those, at today's value of a coin */
            value: components["schemas"]["Money"] | null;
            /** @description The sum of the balances below zero */
            owed: number;
            held: number;
            /** @description In all: earned, imported and manual, net of what was taken back */
            granted: number;
            spent: number;
            expired: number;
        };
        CoinPartner: {
            partner: {
                id: number;
                name: string;
            };
            country: string;
            programme: {
                id: number;
                name: string;
            };
            isMember: boolean;
            level: string | null;
            balance: number;
            held: number;
            yearKw: number;
            totalKw: number;
            termsAcceptedAt: string | null;
        };
        CoinProject: {
            projectID: number;
            /** @enum {string} */
            status: "GRANTED" | "HELD" | "INVALID" | "FAILED" | "NOT_TRIGGERED";
            /** @description Why it earns nothing */
            reason: ("PRODUCT_DOES_NOT_PARTICIPATE" | "REGISTRATION_DATE_INVALID" | "INSTALLATION_DATE_INVALID" | "INSTALLER_COUNTRY_INVALID" | "CAMPAIGN_ITEM_WITH_VALIDATION_ERRORS" | "CAMPAIGN_ITEM_CANCELLED_BY_SYSTEM" | "WATTAGE_NOT_FOUND" | "CAMPAIGN_PRODUCT_NOT_FOUND" | "CAMPAIGN_PRODUCT_HAS_NO_VALUE" | "NO_BUSINESS_RELATION_FOUND" | "UNKNOWN" | "CAMPAIGN_ITEM_NOT_TRIGGERED" | "CAMPAIGN_ITEM_INVALID") | null;
            /** @description Why coins are held */
            hold: ("UNVERIFIED_SERIALS" | "LIKELY_DUPLICATE") | null;
            /** @description The status in plain words, in `language` */
            message: string;
            coins: number;
            held: number;
            decision: ("RELEASED" | "REFUSED") | null;
            decisionReason: string | null;
            panelKw: number;
            /** @description As typed, in kWp */
            systemSize: number | null;
            /** @description Whether the two differ by more than 2%. Coins go by the panels. */
            sizeMismatch: boolean;
            name: string;
            installationDate: string | null;
            registeredAt: string | null;
            partner: {
                id: number;
                name: string;
            };
        };
        Consumer: {
            consumerID: number;
            /** @enum {string} */
            type: "PRIVATE" | "BUSINESS";
            /** @description The company, or else the person's whole name */
            name: string;
            person: {
                /** @enum {string} */
                salutation: "EMPTY" | "MR" | "MS";
                title: string | null;
                firstname: string | null;
                lastname: string | null;
                birthdate: string | null;
                email: string | null;
                phone: string | null;
                phonemobile: string | null;
                fax: string | null;
                address: {
                    street: string | null;
                    nr: string | null;
                    complement: string | null;
                    zipcode: string | null;
                    city: string | null;
                    state: string | null;
                    country: string;
                } | null;
            };
            company: string | null;
            homepage: string | null;
            taxnumber: string | null;
            salestaxid: string | null;
            gln: string | null;
            erpnumber: string | null;
            language: string | null;
            /** Format: date-time */
            updatedAt: string;
        };
        Coordinates: {
            success: boolean;
            latitude: number | null;
            longitude: number | null;
            precision: components["schemas"]["Precision"] | null;
            label: string | null;
            /** @description Empty unless the name is ambiguous; then every candidate, likeliest first */
            alternatives: components["schemas"]["Place"][];
        };
        CreatedApiKey: {
            id: number;
            name: string;
            /** @description The key's first characters */
            hint: string;
            scopes: ("projects:read" | "projects:write" | "coins:read" | "coins:write" | "leads:read" | "leads:write" | "stores:read" | "stores:write" | "partners:read" | "partners:write" | "catalog:read" | "catalog:write" | "deliveries:read" | "deliveries:write" | "vouchers:write")[];
            /** @description Null once that user is removed */
            createdBy: {
                id: number;
                name: string;
            } | null;
            /** Format: date-time */
            createdAt: string;
            /** @description To the minute */
            lastUsedAt: string | null;
            revokedAt: string | null;
            /** @description For `Authorization: Bearer`. It is never shown again. */
            key: string;
        };
        DeliveriesReport: {
            created: number;
            updated: number;
            unchanged: number;
            rejected: {
                /** @description The panel in the request */
                pointer: string;
                serialNumber: string;
                code: string;
                reason: string;
            }[];
            warnings: {
                /** @description The panel in the request */
                pointer: string;
                serialNumber: string;
                code: string;
                reason: string;
            }[];
        };
        Delivery: {
            id: number;
            orderNumber: string | null;
            deliveryNumber: string | null;
            deliveredOn: string | null;
            /** @description Null for the brand's own */
            distributor: {
                id: number;
                name: string;
            } | null;
            /** @description Pallets with a number */
            palletCount: number;
            panelCount: number;
            /** @description Panels in a registered project */
            registeredCount: number;
            /** Format: date-time */
            updatedAt: string;
        };
        DeliveryImportReport: {
            created: number;
            updated: number;
            unchanged: number;
            /** @description A row may have several */
            rejected: {
                /** @description As a spreadsheet program shows it */
                row: number;
                code: string;
                column: string;
                value: string;
                /** @description For `duplicate`, the earlier row */
                otherRow: number | null;
                reason: string;
            }[];
            warnings: {
                /** @description As a spreadsheet program shows it */
                row: number;
                code: string;
                column: string;
                value: string;
                /** @description For `duplicate`, the earlier row */
                otherRow: number | null;
                reason: string;
            }[];
            /** @description Every column, by a name that `map` takes */
            headers: string[];
            columns: {
                field: string;
                column: string | null;
            }[];
            unusedColumns: string[];
            skippedSheets: string[];
            /** @description The first 100 rows that change something, with what the panel then has */
            preview: {
                serialNumber: string;
                model: string;
                orderNumber: string | null;
                deliveryNumber: string | null;
                palletNumber: string | null;
                deliveredOn: string | null;
                /** @description In watts */
                pmax: number | null;
                /** @description In volts */
                vpm: number | null;
                /** @description In amperes */
                ipm: number | null;
                row: number;
            }[];
        };
        DeliveryNode: {
            /** @enum {string} */
            type: "ORDER" | "DELIVERY" | "PALLET" | "PANEL";
            number: string;
            childrenSize: number;
            /** @description The panels that were found in it */
            leafSize: number;
            /** @description The search that finds just these panels */
            childrenRequest: components["schemas"]["DeliverySearch"];
            children: components["schemas"]["DeliveryNode"][];
            panel?: components["schemas"]["FlashPanel"];
        };
        DeliverySearch: {
            /** @description If no panel has it, it is taken for a pallet number */
            serialNumber?: string | null;
            palletNr?: string | null;
            /** @description The delivery number */
            shippingERP?: string | null;
            /** @description The order number */
            orderERP?: string | null;
            /** @description A brand's id, instead of `brand` */
            salesOrgBrandID?: number | null;
        };
        DeliverySearchInput: {
            /** @description If no panel has it, it is taken for a pallet number */
            serialNumber?: string | null;
            palletNr?: string | null;
            /** @description The delivery number */
            shippingERP?: string | null;
            /** @description The order number */
            orderERP?: string | null;
            /** @description A brand's id, instead of `brand` */
            salesOrgBrandID?: number | null;
        };
        DemoDeviceOverview: {
            /** @description Stores that have one */
            registered: number;
            /** @description Stores that have set one ready for the campaign */
            ready: number;
            products: {
                id: number;
                name: string;
                image: string | null;
                /** @description Stores that have one */
                registered: number;
                /** @description Stores that have set one ready for the campaign */
                ready: number;
            }[];
        };
        DistributionChannel: {
            id: number;
            brand: string;
            name: string;
            description: string | null;
            /** @description Of the partners that the caller may see */
            partnerCount: number;
        };
        Distributor: {
            id: number;
            name: string;
            countries: string[];
            /** @enum {string} */
            status: "LISTED" | "PROPOSED" | "ARCHIVED";
            /** @description The company whose users act for it */
            partner: {
                id: number;
                name: string;
            } | null;
            /** @description The installer who named it, until staff list it */
            proposedBy: {
                id: number;
                name: string;
            } | null;
            /** @description Linked installers. Null for a partner’s user. */
            installerCount: number | null;
        };
        DistributorImportReport: {
            created: number;
            updated: number;
            unchanged: number;
            /** @description A row may have several */
            rejected: {
                /** @description As a spreadsheet program shows it */
                row: number;
                code: string;
                column: string;
                value: string;
                /** @description For `duplicate`, the earlier row */
                otherRow: number | null;
                reason: string;
            }[];
            warnings: {
                /** @description As a spreadsheet program shows it */
                row: number;
                code: string;
                column: string;
                value: string;
                /** @description For `duplicate`, the earlier row */
                otherRow: number | null;
                reason: string;
            }[];
            /** @description Every column, by a name that `map` takes */
            headers: string[];
            columns: {
                field: string;
                column: string | null;
            }[];
            unusedColumns: string[];
            skippedSheets: string[];
            /** @description The first 100 distributors that change, with what they then have */
            preview: {
                row: number;
                name: string;
                countries: string[];
            }[];
        };
        DuplicatedSerial: {
            serialNumber: string;
            projects: {
                id: number;
                name: string;
                /** @enum {string} */
                status: "CONCEPT" | "REGISTERED" | "INVALID" | "REVERSED";
                installer: {
                    id: number;
                    name: string;
                };
            }[];
        };
        FlashPanel: {
            serialNumber: string;
            orderNumber: string | null;
            deliveryNumber: string | null;
            palletNumber: string | null;
            deliveredOn: string | null;
            model: string;
            ean: string | null;
            /** @description In watts */
            pmax: number | null;
            /** @description In volts */
            vpm: number | null;
            /** @description In amperes */
            ipm: number | null;
            productID: number;
            /** @description Whether a registered project has it */
            registered: boolean;
            /** @description That project, if the caller may see it */
            projectID: number | null;
        };
        ImportPin: {
            row: number | null;
            name: string;
            lat: number;
            lng: number;
            /** @enum {string} */
            outcome: "CREATED" | "UPDATED" | "UNCHANGED" | "REMOVED";
            hasWarning: boolean;
        };
        ImportRemark: {
            /** @description As a spreadsheet program shows it. Null for a store that the file lacks. */
            row: number | null;
            /** @enum {string} */
            kind: "REJECTED" | "WARNING" | "REMOVED";
            /** @description Stable, for programs */
            code: string;
            /** @description In the `language` asked for */
            reason: string;
        };
        Lead: {
            id: number;
            /** @description Rises with each change */
            version: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** @enum {string} */
            status: "NEW" | "CONTACTED" | "WON" | "LOST";
            salutation: string;
            firstname: string;
            lastname: string;
            email: string;
            phone: string | null;
            language: string;
            message: string;
            /** @description The brand's slug */
            brand: string;
            store: {
                id: number;
                name: string;
                city: string | null;
                country: string;
            };
            partner: {
                id: number;
                name: string;
            };
            product: {
                id: number;
                name: string;
            } | null;
            assignee: {
                id: number;
                name: string;
            } | null;
            /** @description The first reply or change of status */
            respondedAt: string | null;
            responseSeconds: number | null;
            remindedAt: string | null;
            /** Format: date-time */
            privacyAcceptedAt: string;
        };
        LeadDetails: {
            id: number;
            /** @description Rises with each change */
            version: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** @enum {string} */
            status: "NEW" | "CONTACTED" | "WON" | "LOST";
            salutation: string;
            firstname: string;
            lastname: string;
            email: string;
            phone: string | null;
            language: string;
            message: string;
            /** @description The brand's slug */
            brand: string;
            store: {
                id: number;
                name: string;
                city: string | null;
                country: string;
            };
            partner: {
                id: number;
                name: string;
            };
            product: {
                id: number;
                name: string;
            } | null;
            assignee: {
                id: number;
                name: string;
            } | null;
            /** @description The first reply or change of status */
            respondedAt: string | null;
            responseSeconds: number | null;
            remindedAt: string | null;
            /** Format: date-time */
            privacyAcceptedAt: string;
            /** @description Oldest first */
            messages: components["schemas"]["LeadMessage"][];
        };
        LeadMessage: {
            id: number;
            /**
             * @description A `REPLY` was mailed to the visitor; a `NOTE` never is
             * @enum {string}
             */
            kind: "NOTE" | "REPLY";
            text: string;
            /** @description Null once that user is removed */
            author: {
                id: number;
                name: string;
            } | null;
            /** Format: date-time */
            createdAt: string;
        };
        LeadSummary: {
            total: number;
            byStatus: {
                NEW: number;
                CONTACTED: number;
                WON: number;
                LOST: number;
            };
            answered: number;
            /** @description From 0 to 1; null without leads */
            answeredShare: number | null;
            /** @description Of the answered leads */
            medianResponseSeconds: number | null;
        };
        LinkedInstaller: {
            id: number;
            name: string;
            zipcode: string | null;
            city: string | null;
            country: string;
        };
        ListedProject: {
            id: number;
            externalID: string | null;
            /** @enum {string} */
            status: "CONCEPT" | "REGISTERED" | "INVALID" | "REVERSED";
            /** @description 0 concept, 2 registered, 3 invalid, 4 reversed */
            statusCode: number;
            /** @description Rises with every change */
            version: number;
            /** Format: date-time */
            updatedAt: string;
            brand: string;
            name: string;
            description: string | null;
            /** @description Why it is invalid or reversed */
            statusReason: string | null;
            /** @enum {string} */
            source: "PORTAL" | "SCANNER" | "UPLOAD" | "THIRD_PARTY" | "ADMIN" | "ADMIN_UPLOAD" | "MIGRATION";
            installationPlace: ("ROOFTOP" | "GROUND_MOUNT") | null;
            installationType: ("RESIDENTIAL" | "COMMERCIAL") | null;
            /** @description In kWp, as typed */
            systemSize: number | null;
            /** @description In kWp, by the catalog's wattage of the panels */
            registeredSystemSize: number;
            /**
             * @description By the larger of the two sizes
             * @enum {string}
             */
            sizeCategory: "UP_TO_25_KWP" | "ABOVE_25_KWP";
            panelCount: number;
            /** @description Panels with a serial that no delivery has */
            unverifiedPanelCount: number;
            installationDate: string | null;
            invoiceDate: string | null;
            installer: {
                id: number;
                name: string;
            };
            distributor: {
                id: number;
                name: string;
            } | null;
            consumer: components["schemas"]["Consumer"] | null;
            installationSite: {
                address: {
                    street: string | null;
                    nr: string | null;
                    complement: string | null;
                    zipcode: string | null;
                    city: string | null;
                    state: string | null;
                    country: string;
                };
                company: string | null;
                person: {
                    /** @enum {string} */
                    salutation: "EMPTY" | "MR" | "MS";
                    title: string;
                    firstname: string;
                    lastname: string;
                    email: string | null;
                    phone: string | null;
                } | null;
            } | null;
            /** @description The site's postcode or town */
            location: {
                lat: number;
                lng: number;
            } | null;
            /** @description The caller is only its distributor, and gets no contact data, files or certificate */
            restricted: boolean;
            leadID: number | null;
            sendToConsumer: boolean;
            sendToInstaller: boolean;
            /** Format: date-time */
            createdAt: string;
            registeredAt: string | null;
            reversedAt: string | null;
        };
        ListedStore: {
            orgunitID: number;
            displayname: string;
            erpnumber: string | null;
            /** @description In km from `lat` and `lng`; null without them */
            distance: number | null;
            address: {
                street: string | null;
                nr: string | null;
                complement: string | null;
                zipcode: string | null;
                city: string | null;
                state: string | null;
                country: string;
                lat: number;
                lng: number;
            };
            precision: components["schemas"]["Precision"];
            phone: string | null;
            email: string | null;
            homepage: string | null;
            description: string | null;
            image: string | null;
            /** @description The tier's code */
            erpusage: string | null;
            tier: components["schemas"]["Term"] | null;
            categories: components["schemas"]["Term"][];
            services: components["schemas"]["Term"][];
            openingtimes: components["schemas"]["OpeningTime"][];
            closedDates: string[];
            /** @description What `openingtimes` cannot express, as the store wrote it */
            hoursNote: string | null;
            timeZone: string;
            /** @description Null if the hours are unknown */
            openNow: boolean | null;
            /** @description Products ready for demonstration today */
            demoDeviceCount: number;
            /** @description Whether a contact request can be delivered */
            contactable: boolean;
        };
        /** @enum {string} */
        ListingRule: "HAS_COORDINATES" | "APPROVED" | "VISIBLE" | "NOT_HIDDEN_BY_BRAND" | "IN_STORE_LIST" | "COUNTRY_ALLOWED" | "BRAND_RELATION" | "CONTRACT" | "CERTIFICATION" | "RECENT_PROJECT";
        Locator: {
            version: string;
            brand: {
                slug: string;
                name: string;
                primaryColor: string;
                secondaryColor: string;
            };
            /** @enum {string} */
            variant: "CONSUMER" | "INSTALLER";
            /** @description The language of the names in this answer */
            language: string;
            /** @description Those to offer. A saved locator may fix one. */
            languages: string[];
            countries: {
                id: string;
                hasStates: boolean;
                /** @enum {string} */
                units: "km" | "mi";
                /** @description A regular expression, to be matched without case */
                postcodePattern: string | null;
            }[];
            /** @description Null if there are no countries yet */
            defaultCountry: string | null;
            /** @description In the country's units */
            radius: number;
            radiusOptions: number[];
            unitSwitch: boolean;
            /** @enum {string} */
            sortOrder: "DISTANCE" | "BRAND_RANKING";
            /** @description Those that listed stores have, best first */
            tiers: components["schemas"]["Term"][];
            /** @description Those that listed stores have */
            categories: components["schemas"]["Term"][];
            /** @description Those that listed stores have */
            services: components["schemas"]["Term"][];
            hasHours: boolean;
            hasProducts: boolean;
            hasDemoDevices: boolean;
            /** @description Whether street addresses can be placed */
            streetSearch: boolean;
            storeRegistration: boolean;
            links: {
                imprint: string | null;
                privacy: string | null;
                terms: string | null;
                portal: string | null;
            };
            /** @description For US stores; takes `erpnumber` and `address` in its query */
            savingsCalculatorUrl: string | null;
            streets: ({
                /** @constant */
                provider: "maplibre";
                /** @description Whom the browser will contact, for consent texts */
                host: string;
                styleUrl: string;
            } | {
                /** @constant */
                provider: "mapbox";
                /** @description Whom the browser will contact, for consent texts */
                host: string;
                styleUrl: string;
                accessToken: string;
                scriptUrl: string;
                styleSheetUrl: string;
            }) | null;
            captcha: {
                /** @constant */
                provider: "altcha";
            } | {
                /** @constant */
                provider: "recaptcha";
                /** @description Whom the browser will contact, for consent texts */
                host: string;
                siteKey: string;
                scriptUrl: string;
            };
            analytics: {
                /** @description Whom the browser will contact, for consent texts */
                host: string;
                measurementID: string;
                scriptUrl: string;
            } | null;
        };
        LocatorPreview: {
            /** @description Use it in place of a saved locator's slug */
            config: string;
            /** Format: date-time */
            expiresAt: string;
        };
        Money: {
            /** @description In the currency's smallest unit */
            amountMinor: number;
            currency: string;
        };
        OpeningBalanceReport: {
            /** @description Rows of partners that had no opening balance */
            created: number;
            /** @description Rows of partners whose opening balance is replaced */
            updated: number;
            unchanged: number;
            /** @description By how much all balances together change */
            coins: number;
            rejected: {
                /** @description As a spreadsheet program shows it */
                row: number;
                /** @enum {string} */
                code: "unknown_partner" | "partner_ambiguous" | "not_a_member" | "invalid_coins" | "coins_ambiguous" | "not_a_date" | "date_order_unclear" | "expiry_missing" | "duplicate" | "other_row_rejected" | "extra_cells" | "already_expired";
                column: string;
                value: string;
                reason: string;
            }[];
            warnings: {
                /** @description As a spreadsheet program shows it */
                row: number;
                /** @enum {string} */
                code: "unknown_partner" | "partner_ambiguous" | "not_a_member" | "invalid_coins" | "coins_ambiguous" | "not_a_date" | "date_order_unclear" | "expiry_missing" | "duplicate" | "other_row_rejected" | "extra_cells" | "already_expired";
                column: string;
                value: string;
                reason: string;
            }[];
            unusedColumns: string[];
            skippedSheets: string[];
            /** @description The first 100 rows that change something, as they were read */
            preview: {
                row: number;
                partner: {
                    id: number;
                    name: string;
                };
                programme: string;
                coins: number;
                expiresOn: string | null;
            }[];
        };
        /** @description One range in the store's time zone. If it closes at or before its opening, it closes the next day. */
        OpeningTime: {
            /** @description 0 is Sunday */
            dayOfWeek: number;
            openingHour: number;
            openingMinutes: number;
            closingHour: number;
            closingMinutes: number;
        };
        /** @description One range in the store's time zone. If it closes at or before its opening, it closes the next day. */
        OpeningTimeInput: {
            /** @description 0 is Sunday */
            dayOfWeek: number;
            openingHour: number;
            openingMinutes: number;
            closingHour: number;
            closingMinutes: number;
        };
        Option: {
            id: string;
            name: string;
        };
        /** @description A store or a partner, in one shape for comparing them. */
        Orgunit: {
            orgunitID: number;
            /** @enum {string} */
            kind: "PARTNER" | "STORE";
            displayname: string;
            address: {
                street: string | null;
                nr: string | null;
                zipcode: string | null;
                city: string | null;
                country: string;
                lat: number | null;
                lng: number | null;
            };
            email: string | null;
            phone: string | null;
            homepage: string | null;
            description: string | null;
            erpnumber: string | null;
            leadCount: number;
            partner: {
                id: number;
                displayname: string;
                company: string | null;
                legalForm: string | null;
                managementBody: string | null;
                salestaxid: string | null;
                taxnumber: string | null;
                crnumber: string | null;
                crcity: string | null;
                tier: string | null;
                /** @description Whether its relation with the brand is current */
                active: boolean;
                storeCount: number;
                userCount: number;
            };
        };
        PanelGroup: {
            productID: number;
            model: string;
            family: string | null;
            watts: number | null;
            erp_order_nr: string | null;
            erp_shipping_nr: string | null;
            palletnumber: string | null;
            quantity: number;
            withoutSerial: number;
            unverified: number;
            taken: number;
        };
        /** @description One panel by `serialnumber`, with its model if no delivery has it; or all that were delivered under a number; or a `quantity` of one model */
        PanelRequestInput: {
            serialnumber?: string;
            palletnumber?: string;
            /** @description The delivery number */
            erp_shipping_nr?: string;
            /** @description The order number */
            erp_order_nr?: string;
            ean?: string;
            /** @description A product's name or article number */
            model?: string;
            productID?: number;
            /** @description For panels without serials */
            quantity?: number;
            /** @description The caller's own mark, given back with the result */
            rowNr?: number;
        };
        PanelResult: {
            /** @description As given; else the position in `add`, from 1 */
            rowNr: number;
            /**
             * @description `REPEATED`: the project has them already
             * @enum {string}
             */
            outcome: "ADDED" | "REPEATED" | "NEEDS_MODEL" | "UNKNOWN_MODEL" | "NOT_DELIVERED" | "SHORTENED_NUMBER";
            /** @description As stored, for a single panel */
            serialnumber: string | null;
            model: string | null;
            added: number;
            /** @description Of those added: no delivery has them */
            unverified: number;
            /** @description Of those added: registered in another project */
            taken: number;
            removedPrefix: string | null;
        };
        PanelSpreadsheetReport: {
            /** @description Rows that add panels */
            created: number;
            /** @description Rows whose panels the project has already */
            unchanged: number;
            /** @description A row may have several */
            rejected: {
                /** @description As a spreadsheet program shows it */
                row: number;
                code: string;
                column: string;
                value: string;
                /** @description For `duplicate`, the earlier row */
                otherRow: number | null;
                reason: string;
            }[];
            warnings: {
                /** @description As a spreadsheet program shows it */
                row: number;
                code: string;
                column: string;
                value: string;
                /** @description For `duplicate`, the earlier row */
                otherRow: number | null;
                reason: string;
            }[];
            /** @description Every column, by a name that `map` takes */
            headers: string[];
            columns: {
                field: string;
                column: string | null;
            }[];
            unusedColumns: string[];
            skippedSheets: string[];
            /** @description Panels that are added */
            panelCount: number;
            /** @description For each readable row; `rowNr` is its number */
            results: components["schemas"]["PanelResult"][];
        };
        Partner: {
            id: number;
            /** @description The same as `id` */
            orgunitID: number;
            displayname: string;
            company: string | null;
            address: {
                street: string | null;
                nr: string | null;
                complement: string | null;
                zipcode: string | null;
                city: string | null;
                state: string | null;
                country: string;
                lat: number | null;
                lng: number | null;
            };
            phone: string | null;
            fax: string | null;
            email: string | null;
            homepage: string | null;
            logo: string | null;
            legalForm: string | null;
            managementBody: string | null;
            salestaxid: string | null;
            taxnumber: string | null;
            crnumber: string | null;
            crcity: string | null;
            gln: string | null;
            contact: {
                /** @enum {string} */
                salutation?: "EMPTY" | "MR" | "MS";
                title?: string | null;
                firstname: string;
                lastname: string;
                email?: string | null;
                phone?: string | null;
            } | null;
            /** @enum {string} */
            approval: "PENDING" | "APPROVED" | "REJECTED";
            /** @description Stands in for an address or ERP number that the company lacks, in searches and sort orders */
            firstStore: {
                orgunitID: number;
                erpnumber: string | null;
                street: string | null;
                nr: string | null;
                zipcode: string | null;
                city: string | null;
            } | null;
            storeCount: number;
            userCount: number;
            /** @description The latest sign-in of any of its users */
            lastLogin: string | null;
            /** @description When the company last confirmed its master data */
            termsAcceptedAt: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** @description One for each of the caller's brands that it is related to */
            relations: components["schemas"]["PartnerRelation"][];
        };
        PartnerImportReport: {
            created: number;
            updated: number;
            unchanged: number;
            rejected: {
                /** @description As a spreadsheet program shows it */
                row: number;
                code: string;
                column: string | null;
                /** @description The cell; for `duplicate`, the number of the earlier row */
                value: string | null;
                reason: string;
            }[];
            warnings: {
                /** @description As a spreadsheet program shows it */
                row: number;
                code: string;
                column: string | null;
                /** @description The cell; for `duplicate`, the number of the earlier row */
                value: string | null;
                reason: string;
            }[];
            /** @description The first 100 rows that change something, with what the partner then has */
            changes: {
                row: number;
                /** @description Null for a partner that the file creates */
                partnerID: number | null;
                displayname: string;
                erpusage: string | null;
                certifiedUntil: string | null;
                fields: ("orgunitID" | "erpnumber" | "displayname" | "company" | "salestaxid" | "street" | "nr" | "zipcode" | "city" | "state" | "country" | "phone" | "email" | "homepage" | "erpusage" | "endOfContract" | "certifiedOn" | "certifiedUntil" | "active")[];
            }[];
            /** @description Every column, by a name that `map` takes */
            headers: string[];
            columns: {
                /** @enum {string} */
                field: "orgunitID" | "erpnumber" | "displayname" | "company" | "salestaxid" | "street" | "nr" | "zipcode" | "city" | "state" | "country" | "phone" | "email" | "homepage" | "erpusage" | "endOfContract" | "certifiedOn" | "certifiedUntil" | "active";
                column: string | null;
            }[];
            unusedColumns: string[];
            skippedSheets: string[];
        };
        PartnerOfBrand: {
            id: number;
            /** @description The same as `id` */
            orgunitID: number;
            displayname: string;
            company: string | null;
            address: {
                street: string | null;
                nr: string | null;
                complement: string | null;
                zipcode: string | null;
                city: string | null;
                state: string | null;
                country: string;
                lat: number | null;
                lng: number | null;
            };
            phone: string | null;
            fax: string | null;
            email: string | null;
            homepage: string | null;
            logo: string | null;
            legalForm: string | null;
            managementBody: string | null;
            salestaxid: string | null;
            taxnumber: string | null;
            crnumber: string | null;
            crcity: string | null;
            gln: string | null;
            contact: {
                /** @enum {string} */
                salutation?: "EMPTY" | "MR" | "MS";
                title?: string | null;
                firstname: string;
                lastname: string;
                email?: string | null;
                phone?: string | null;
            } | null;
            /** @enum {string} */
            approval: "PENDING" | "APPROVED" | "REJECTED";
            /** @description Stands in for an address or ERP number that the company lacks, in searches and sort orders */
            firstStore: {
                orgunitID: number;
                erpnumber: string | null;
                street: string | null;
                nr: string | null;
                zipcode: string | null;
                city: string | null;
            } | null;
            storeCount: number;
            userCount: number;
            /** @description The latest sign-in of any of its users */
            lastLogin: string | null;
            /** @description When the company last confirmed its master data */
            termsAcceptedAt: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            relation: components["schemas"]["PartnerRelation"];
            /** @description In km from `near` */
            distance: number | null;
        };
        PartnerPin: {
            lat: number;
            lng: number;
            count: number;
            /** @description Null for a pin that stands for several partners */
            partnerID: number | null;
        };
        /** @description What a partner is to one brand. */
        PartnerRelation: {
            /** @description The brand's slug */
            brand: string;
            /** @description While false, the stores are not listed and the users cannot work for the brand */
            active: boolean;
            erpnumber: string | null;
            /** @description The tier's code */
            erpusage: string | null;
            endOfContract: string | null;
            certifiedOn: string | null;
            /** @description The last day of the certification */
            certifiedUntil: string | null;
            /**
             * @description `EXPIRING` from the first reminder on
             * @enum {string}
             */
            certificationStatus: "NONE" | "VALID" | "EXPIRING" | "EXPIRED";
            recertificationRequestedAt: string | null;
            accountManager: {
                id: number;
                name: string;
                email: string;
            } | null;
            /** @description Only staff see them */
            channels: {
                id: number;
                name: string;
            }[];
        };
        /** @enum {string} */
        Permission: "profile" | "users.read" | "users.write" | "users.delete" | "partners.read" | "partners.write" | "partners.manage" | "stores.read" | "stores.write" | "stores.manage" | "locators.write" | "leads.read" | "leads.write" | "products.read" | "products.write" | "demoDevices.read" | "demoDevices.write" | "campaigns.read" | "campaigns.write" | "changeLog.read" | "brands.write" | "installation.manage" | "projects.read" | "projects.write" | "projects.manage" | "deliveries.lookUp" | "deliveries.write" | "sales.read" | "sales.write" | "consumers.write" | "reviews.write" | "coins.read" | "coins.redeem" | "coins.manage" | "vouchers.use" | "budgets.read" | "budgets.request" | "budgets.manage" | "bankAccounts.write" | "payouts.read" | "payouts.manage" | "audits.read" | "audits.write" | "audits.manage" | "agreements.read" | "agreements.confirm" | "agreements.manage" | "privacy.manage" | "reports.read" | "content.write" | "apiKeys.write";
        Pin: {
            lat: number;
            lng: number;
            count: number;
            bounds: components["schemas"]["Bounds"];
            /** @description Named for a single store, and for stores that no zoom would part; otherwise empty */
            stores: {
                orgunitID: number;
                displayname: string;
                erpusage: string | null;
            }[];
        };
        Pins: {
            list: components["schemas"]["Pin"][];
            total: number;
            /** @description The smallest box around every match, whatever the viewport */
            bounds: components["schemas"]["Bounds"] | null;
        };
        Place: {
            label: string;
            latitude: number;
            longitude: number;
            precision: components["schemas"]["Precision"];
            country: string;
            /** @description The state code, as in `/v1/utils/states` */
            state: string | null;
            city: string | null;
            zipcode: string | null;
        };
        PostcodeReport: {
            countries: {
                country: string;
                postcodes: number;
                rows: number;
            }[];
            skipped: number;
            /** @description Why the first few rows were skipped */
            faults: string[];
        };
        PostcodeTable: {
            country: string;
            /** @description Null for a built-in table */
            postcodes: number | null;
            /** @description Null for a built-in table */
            loadedAt: string | null;
        };
        /**
         * @description `exact` coordinates were given by a person. `approximate` ones come from similar postcodes.
         * @enum {string}
         */
        Precision: "exact" | "address" | "street" | "postcode" | "city" | "approximate";
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @description Stable, for programs */
            code: string;
            detail: string;
            errors?: {
                pointer: string;
                code: string;
                detail: string;
            }[];
        };
        Product: {
            id: number;
            name: string;
            ean: string | null;
            articleNumber: string | null;
            /** @description A URL, which may be relative to this server */
            image: string | null;
            classOfGoodsID: number | null;
        };
        ProductFamily: {
            name: string;
            productCount: number;
        };
        ProductImportRemark: {
            /** @description As a spreadsheet program shows it */
            row: number;
            /** @enum {string} */
            code: "name_missing" | "name_ambiguous" | "too_long" | "digits_lost" | "invalid_ean" | "ean_in_use" | "zero_restored" | "invalid_watts" | "watts_ambiguous" | "class_too_deep" | "class_ambiguous" | "too_many_classes" | "invalid_image" | "duplicate" | "extra_cells";
            column: string;
            value: string;
            otherRow: number | null;
            reason: string;
        };
        ProductImportReport: {
            created: number;
            updated: number;
            unchanged: number;
            /** @description A row may have several */
            rejected: components["schemas"]["ProductImportRemark"][];
            warnings: components["schemas"]["ProductImportRemark"][];
            newClasses: string[];
            columns: {
                /** @enum {string} */
                field: "name" | "articleNumber" | "ean" | "family" | "watts" | "classPath" | "image";
                header: string;
            }[];
            unusedColumns: string[];
            skippedSheets: string[];
            /** @description The first 100 rows that change something, as they were read */
            preview: {
                row: number;
                /** @enum {string} */
                action: "CREATED" | "UPDATED";
                name: string;
                articleNumber?: string;
                ean?: string;
                family?: string;
                watts?: number;
                classPath?: string;
                image?: string;
            }[];
        };
        Profile: {
            id: number;
            email: string;
            emailVerified: boolean;
            firstname: string;
            lastname: string;
            phone: string | null;
            phoneVerified: boolean;
            picture: string | null;
            preferredLanguage: string;
            /**
             * @description How a verification code is sent at sign-in
             * @enum {string}
             */
            signInCode: "OFF" | "EMAIL" | "SMS";
            roles: string[];
            termsAcceptedAt: string | null;
            lastLogin: string | null;
        };
        Programme: {
            id: number;
            /** @description The brand's slug */
            brand: string;
            name: string;
            /** @description In the plural */
            coinName: string;
            /** @description A programme that is switched off has no members. Its coins stay. */
            active: boolean;
            countries: string[];
            tiers: string[];
            timeZone: string;
            /** @example EUR */
            currency: string;
            /**
             * Format: date
             * @description The first installation date that earns
             */
            startsOn: string;
            endsOn: string | null;
            rates: {
                /** @description Words of the product's family, in any case and spacing */
                family: string;
                /** @description If there are any, the product's name or family must hold one of them */
                models: string[];
                coinsPerKw: number;
                /**
                 * Format: date
                 * @description The first installation date
                 */
                startsOn: string;
                endsOn: string | null;
            }[];
            /** @description Whether coins wait for review when no delivery has the serial */
            holdUnverified: boolean;
            /** @description Lowest first */
            levels: {
                code: string;
                name: string;
                /** @description Registered in the previous year */
                minimumKw: number;
                /** @description Marketing budget that it brings each year */
                supportFund: {
                    amountMinor: number;
                    /** @example EUR */
                    currency: string;
                } | null;
            }[];
            /** @example 03-31 */
            levelLockDay: string;
            /** @description Coins last through this day of the next year. Null: for ever. */
            expiryDay: string | null;
            /** @description How many days before an expiry partners are mailed */
            warningDays: number[];
            /**
             * @description What coins are spent on
             * @enum {string}
             */
            reward: "VOUCHER" | "BUDGET";
            /** @description Of one coin. Until it is set, none can be spent. */
            coinValue: {
                amountMinor: number;
                /** @example EUR */
                currency: string;
            } | null;
            /** @description How long a voucher is valid */
            voucherMonths: number;
            spendingStartsOn: string | null;
            /** @description The code of the lowest level that may spend */
            minimumLevel: string | null;
            /** @description What a partner must have registered in all before it may spend */
            minimumKw: number;
            /** @description Whether a partner must accept the current terms before it may spend */
            termsRequired: boolean;
            termsVersion: number;
        };
        ProgrammeTerms: {
            version: number;
            /** @description By language. They add to the programme's rules, and may be none. */
            texts: {
                [key: string]: string;
            };
            /** Format: date-time */
            publishedAt: string;
        };
        Project: {
            id: number;
            externalID: string | null;
            /** @enum {string} */
            status: "CONCEPT" | "REGISTERED" | "INVALID" | "REVERSED";
            /** @description 0 concept, 2 registered, 3 invalid, 4 reversed */
            statusCode: number;
            /** @description Rises with every change */
            version: number;
            /** Format: date-time */
            updatedAt: string;
            brand: string;
            name: string;
            description: string | null;
            /** @description Why it is invalid or reversed */
            statusReason: string | null;
            /** @enum {string} */
            source: "PORTAL" | "SCANNER" | "UPLOAD" | "THIRD_PARTY" | "ADMIN" | "ADMIN_UPLOAD" | "MIGRATION";
            installationPlace: ("ROOFTOP" | "GROUND_MOUNT") | null;
            installationType: ("RESIDENTIAL" | "COMMERCIAL") | null;
            /** @description In kWp, as typed */
            systemSize: number | null;
            /** @description In kWp, by the catalog's wattage of the panels */
            registeredSystemSize: number;
            /**
             * @description By the larger of the two sizes
             * @enum {string}
             */
            sizeCategory: "UP_TO_25_KWP" | "ABOVE_25_KWP";
            panelCount: number;
            /** @description Panels with a serial that no delivery has */
            unverifiedPanelCount: number;
            installationDate: string | null;
            invoiceDate: string | null;
            installer: {
                id: number;
                name: string;
            };
            distributor: {
                id: number;
                name: string;
            } | null;
            consumer: components["schemas"]["Consumer"] | null;
            installationSite: {
                address: {
                    street: string | null;
                    nr: string | null;
                    complement: string | null;
                    zipcode: string | null;
                    city: string | null;
                    state: string | null;
                    country: string;
                };
                company: string | null;
                person: {
                    /** @enum {string} */
                    salutation: "EMPTY" | "MR" | "MS";
                    title: string;
                    firstname: string;
                    lastname: string;
                    email: string | null;
                    phone: string | null;
                } | null;
            } | null;
            /** @description The site's postcode or town */
            location: {
                lat: number;
                lng: number;
            } | null;
            /** @description The caller is only its distributor, and gets no contact data, files or certificate */
            restricted: boolean;
            leadID: number | null;
            sendToConsumer: boolean;
            sendToInstaller: boolean;
            /** Format: date-time */
            createdAt: string;
            registeredAt: string | null;
            reversedAt: string | null;
            /** @description The panels by model, order, delivery and pallet */
            panelGroups: components["schemas"]["PanelGroup"][];
            files: components["schemas"]["Attachment"][];
            /** @description What a draft needs before it can be registered */
            missing: ("SYSTEM_SIZE" | "PANELS" | "SERIALS" | "DISTRIBUTOR" | "CONSUMER" | "SITE" | "INSTALLATION_DATE")[];
            warnings: components["schemas"]["ProjectWarning"][];
        };
        ProjectCoins: {
            projectID: number;
            /** @enum {string} */
            status: "GRANTED" | "HELD" | "INVALID" | "FAILED" | "NOT_TRIGGERED";
            /** @description Why it earns nothing */
            reason: ("PRODUCT_DOES_NOT_PARTICIPATE" | "REGISTRATION_DATE_INVALID" | "INSTALLATION_DATE_INVALID" | "INSTALLER_COUNTRY_INVALID" | "CAMPAIGN_ITEM_WITH_VALIDATION_ERRORS" | "CAMPAIGN_ITEM_CANCELLED_BY_SYSTEM" | "WATTAGE_NOT_FOUND" | "CAMPAIGN_PRODUCT_NOT_FOUND" | "CAMPAIGN_PRODUCT_HAS_NO_VALUE" | "NO_BUSINESS_RELATION_FOUND" | "UNKNOWN" | "CAMPAIGN_ITEM_NOT_TRIGGERED" | "CAMPAIGN_ITEM_INVALID") | null;
            /** @description Why coins are held */
            hold: ("UNVERIFIED_SERIALS" | "LIKELY_DUPLICATE") | null;
            /** @description The status in plain words, in `language` */
            message: string;
            coins: number;
            held: number;
            decision: ("RELEASED" | "REFUSED") | null;
            decisionReason: string | null;
            panelKw: number;
            /** @description As typed, in kWp */
            systemSize: number | null;
            /** @description Whether the two differ by more than 2%. Coins go by the panels. */
            sizeMismatch: boolean;
            partnerID: number;
            programme: {
                id: number;
                name: string;
                coinName: string;
            } | null;
            /** @description For a draft: what it would earn if it were registered now, held or not */
            estimate: number | null;
            /** @description The sum of the manual transactions that name the project */
            adjusted: number;
            /** @description What its panels give today */
            due: number;
            /** @description Whether `coins` and `adjusted` together differ from `due` */
            amountMismatch: boolean;
            expiresOn: string | null;
            lines: {
                productID: number;
                model: string;
                kw: number;
                coinsPerKw: number | null;
            }[];
        };
        ProjectHistoryEntry: {
            /** @enum {string} */
            action: "CREATED" | "UPDATED" | "DELETED" | "APPROVED" | "REJECTED" | "MERGED" | "INVITED" | "HIDDEN" | "RESTORED" | "IMPORTED" | "REGISTERED" | "INVALIDATED" | "REVALIDATED" | "REVERSED" | "SENT" | "REVOKED" | "CONFIRMED" | "EXPORTED" | "ERASED";
            fields: string[];
            /** @description A person's or an API key's name; null for a job */
            author: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        ProjectPanel: {
            /** @description Null for panels that were entered by model and count */
            serialnumber: string | null;
            quantity: number;
            productID: number;
            model: string;
            ean: string | null;
            watts: number | null;
            /** @description A delivery has the serial */
            verified: boolean;
            /** @description Registered in another project */
            taken: boolean;
            erp_order_nr: string | null;
            erp_shipping_nr: string | null;
            palletnumber: string | null;
            pmax: number | null;
            vpm: number | null;
            ipm: number | null;
        };
        ProjectSummary: {
            statuses: {
                /** @enum {string} */
                status: "CONCEPT" | "REGISTERED" | "INVALID" | "REVERSED";
                projects: number;
                /** @description By the catalog's wattage */
                kwp: number;
            }[];
            /** @description Valid projects, by the year of registration in UTC */
            years: {
                year: number;
                projects: number;
                /** @description By the catalog's wattage */
                kwp: number;
            }[];
        };
        ProjectWarning: {
            /** @enum {string} */
            code: "SERIALS_TAKEN" | "UNVERIFIED_PANELS" | "SIZE_MISMATCH" | "LIKELY_DUPLICATE" | "PREFIX_REMOVED";
            detail: string;
        };
        RatedProduct: {
            id: number;
            name: string;
            family: string | null;
            watts: number | null;
            /** @description For an installation today; null if no rate covers it */
            coinsPerKw: number | null;
        };
        Rating: {
            /** @description The mean, to one decimal; 0 without ratings */
            value: number;
            count: number;
        };
        Role: {
            code: string;
            /** @enum {string} */
            reach: "SELF" | "COMPANY" | "ASSIGNED" | "BRANDS" | "ALL";
            permissions: components["schemas"]["Permission"][];
            /** @description Whether the caller may give it to a user */
            grantable: boolean;
        };
        SavedImport: {
            id: number;
            brand: string;
            name: string;
            /** @description An `http` or `https` address, or a Google Sheet's link */
            url: string;
            /** @description Each field's column, by header or letter. An empty text leaves a field out; others are found by header. */
            mapping: {
                [key: string]: string;
            };
            country: string | null;
            /** @description Hide the imported stores of the file's countries that it no longer has */
            sync: boolean;
            /** @enum {string} */
            frequency: "DAILY" | "WEEKLY";
            /** @description For `WEEKLY`. Sunday is 0. */
            dayOfWeek: number;
            hour: number;
            timeZone: string;
            recipients: string[];
            /**
             * @description The report's language
             * @example en
             */
            language: string;
            /** @description Whether it runs by its schedule */
            enabled: boolean;
            nextRunAt: string | null;
            lastRun: {
                id: number;
                /** @enum {string} */
                status: "QUEUED" | "RUNNING" | "DONE" | "FAILED";
                /** Format: date-time */
                createdAt: string;
            } | null;
        };
        SavedLocator: {
            id: number;
            name: string;
            slug: string;
            brand: string;
            partnerID: number | null;
            partnerName: string | null;
            /** @description Only stores in these countries; empty for all */
            countries: string[];
            /** @description Only stores in any of these categories, or in one below them */
            categories: string[];
            /** @description Only stores with all of these services */
            services: string[];
            /** @description Only stores with any of these tiers */
            tiers: string[];
            /** @description Only stores that sell any of these products */
            productIDs: number[];
            /** @description Only stores with such a product, or any, ready for demonstration */
            demoReady: boolean;
            /** @description Null follows the brand's settings */
            variant: ("CONSUMER" | "INSTALLER") | null;
            /** @description The first radius, in `units`. Null follows the brand's settings */
            radius: number | null;
            /** @description Null goes by country */
            units: ("km" | "mi") | null;
            /** @description Null follows the brand's settings */
            primaryColor: string | null;
            /** @description Null follows the brand's settings */
            secondaryColor: string | null;
            /** @description Null follows the host page's and the visitor's language */
            language: ("en" | "de" | "nl" | "fr" | "it" | "es" | "pl" | "ja") | null;
            /** @description Those of `productIDs` that still exist */
            products: {
                id: number;
                name: string;
            }[];
            /** @description Its hosted page */
            url: string;
            /** @description HTML that shows it on any site */
            embedCode: string;
            /** Format: date-time */
            updatedAt: string;
        };
        SearchResult: {
            list: components["schemas"]["ListedStore"][];
            total: number;
            /** @description If nothing is within the radius: the nearest match beyond it */
            nearest: components["schemas"]["ListedStore"] | null;
        };
        Session: {
            user: components["schemas"]["Profile"];
            permissions: components["schemas"]["Permission"][];
            isStaff: boolean;
            partner: {
                id: number;
                name: string;
            } | null;
            /** @description The default brand first */
            brands: {
                id: number;
                slug: string;
                name: string;
                primaryColor: string;
                secondaryColor: string;
                links: {
                    imprint: string | null;
                    privacy: string | null;
                    terms: string | null;
                };
                /** @description Its catalog has a product with a wattage, so solar projects apply */
                hasPanels: boolean;
            }[];
            termsToAccept: boolean;
            smsAvailable: boolean;
            mailConfigured: boolean;
        };
        Setting: {
            key: string;
            description: string;
            /** @enum {string} */
            scope: "BRAND" | "INSTALLATION";
            value: unknown;
            default: unknown;
            isDefault: boolean;
            /** @description The JSON Schema of its values. Beyond the standard formats, it uses `color` and `country`. */
            schema: {
                [key: string]: unknown;
            };
        };
        SetUpStep: {
            /** @enum {string} */
            step: "BRAND" | "PUBLIC_URL" | "MAIL" | "LEGAL_LINKS" | "STORES" | "EMBED_CODE";
            done: boolean;
        };
        ShowroomDevice: {
            id: number;
            name: string;
            image: string | null;
            quantity: number;
            productID: number;
            articleNumber: string | null;
            /** @description In `language` */
            classPath: string | null;
            /** @description The brand's slug */
            brand: string;
            store: {
                id: number;
                name: string;
                city: string | null;
            };
            /** @description Set ready for a campaign that runs on the store's date */
            readyNow: boolean;
            /** @description The running and planned campaigns that have its product */
            campaigns: {
                id: number;
                name: string;
                /** @enum {string} */
                status: "PLANNED" | "RUNNING" | "ENDED";
                ready: boolean;
            }[];
        };
        State: {
            id: string;
            name: string;
        };
        Store: {
            id: number;
            /** @description The same as `id` */
            orgunitID: number;
            displayname: string;
            /** @description The slug of the brand whose ERP number, tier, goods and listing these are */
            brand: string;
            erpnumber: string | null;
            partner: {
                id: number;
                name: string;
            };
            address: {
                street: string | null;
                nr: string | null;
                complement: string | null;
                zipcode: string | null;
                city: string | null;
                state: string | null;
                country: string;
                lat: number | null;
                lng: number | null;
            };
            precision: components["schemas"]["Precision"] | null;
            timeZone: string;
            /** @description In km from a list's `near` */
            distance: number | null;
            phone: string | null;
            email: string | null;
            homepage: string | null;
            description: string | null;
            image: string | null;
            categories: string[];
            services: string[];
            openingtimes: components["schemas"]["OpeningTime"][];
            closedDates: string[];
            hoursNote: string | null;
            /** @description The partner's Show/Hide, for all of its brands */
            visible: boolean;
            /** @description Whether the brand's staff hid it, or its store list dropped it */
            hidden: boolean;
            listed: boolean;
            /** @description Why it is not listed */
            failedRules: components["schemas"]["ListingRule"][];
            /** @enum {string} */
            approval: "PENDING" | "APPROVED" | "REJECTED";
            /** @enum {string} */
            source: "IMPORT" | "SELF_REGISTRATION" | "PORTAL" | "DEMO";
            /** @description Whether a brand outside the caller's has it too */
            shared: boolean;
            /** @description The code of the partner's tier */
            erpusage: string | null;
            endOfContract: string | null;
            /** @description Of any of the partner's users */
            lastLogin: string | null;
            /** @description For all of the caller's brands */
            leadCount: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        StoreCount: {
            country: string;
            total: number;
            listed: number;
            /** @description Pins in the middle of their postcode */
            byPostcode: number;
            /** @description Pins in the middle of their town, or near similar postcodes */
            byTown: number;
            withoutPin: number;
        };
        StoreDetails: {
            orgunitID: number;
            displayname: string;
            erpnumber: string | null;
            /** @description In km from `lat` and `lng`; null without them */
            distance: number | null;
            address: {
                street: string | null;
                nr: string | null;
                complement: string | null;
                zipcode: string | null;
                city: string | null;
                state: string | null;
                country: string;
                lat: number;
                lng: number;
            };
            precision: components["schemas"]["Precision"];
            phone: string | null;
            email: string | null;
            homepage: string | null;
            description: string | null;
            image: string | null;
            /** @description The tier's code */
            erpusage: string | null;
            tier: components["schemas"]["Term"] | null;
            categories: components["schemas"]["Term"][];
            services: components["schemas"]["Term"][];
            openingtimes: components["schemas"]["OpeningTime"][];
            closedDates: string[];
            /** @description What `openingtimes` cannot express, as the store wrote it */
            hoursNote: string | null;
            timeZone: string;
            /** @description Null if the hours are unknown */
            openNow: boolean | null;
            /** @description Products ready for demonstration today */
            demoDeviceCount: number;
            /** @description Whether a contact request can be delivered */
            contactable: boolean;
            demoDevices: {
                id: number;
                productID: number;
                name: string;
                image: string | null;
                quantity: number;
                rating: components["schemas"]["Rating"];
            }[];
        };
        /** @enum {string} */
        StoreField: "id" | "name" | "partner" | "street" | "nr" | "complement" | "zipcode" | "city" | "state" | "country" | "address" | "lat" | "lng" | "coordinates" | "phone" | "email" | "homepage" | "description" | "image" | "hours" | "categories" | "services" | "products" | "tier" | "visible" | "contractEnd" | "monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday";
        /** @enum {string} */
        StoreFieldInput: "id" | "name" | "partner" | "street" | "nr" | "complement" | "zipcode" | "city" | "state" | "country" | "address" | "lat" | "lng" | "coordinates" | "phone" | "email" | "homepage" | "description" | "image" | "hours" | "categories" | "services" | "products" | "tier" | "visible" | "contractEnd" | "monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday";
        StoreFile: {
            id: number;
            name: string;
            url: string | null;
            /** @description In bytes */
            size: number;
            /** Format: date-time */
            expiresAt: string;
            rows: number;
            columns: {
                letter: string;
                header: string;
                /** @description What names this column in a `mapping` */
                key: string;
                samples: string[];
                /** @description What its header was taken for */
                field: components["schemas"]["StoreField"] | null;
            }[];
        };
        StoreImport: {
            id: number;
            /** @description The file's or the saved import's */
            name: string;
            brand: string;
            /** @enum {string} */
            source: "FILE" | "SAVED_IMPORT" | "COMMAND";
            /** @enum {string} */
            status: "QUEUED" | "RUNNING" | "DONE" | "FAILED";
            /** Format: date-time */
            createdAt: string;
            finishedAt: string | null;
            /** @description Null for the schedule and the command */
            user: {
                id: number;
                name: string;
            } | null;
            savedImportID: number | null;
            /** @description Null once the file has expired */
            fileID: number | null;
            /** @description Each field's column, by header or letter. An empty text leaves a field out; others are found by header. */
            mapping: {
                [key: string]: string;
            };
            country: string | null;
            /** @description Hide the imported stores of the file's countries that it no longer has */
            sync: boolean;
            force: boolean;
            dryRun: boolean;
            progress: {
                /** @enum {string} */
                step: "READING" | "CHECKING" | "PLACING" | "SAVING";
                done: number;
                total: number;
            } | null;
            /** @description Known once every row is checked, before the stores are saved */
            result: {
                created: number;
                updated: number;
                unchanged: number;
                /** @description Stores that `sync` hides */
                removed: number;
                rejected: number;
                warnings: number;
                /** @description Whether `sync` hides more than 10% of the stores */
                needsForce: boolean;
            } | null;
            failure: {
                /** @description As of a problem */
                code: string;
                detail: string;
            } | null;
        };
        StoreListing: {
            brand: {
                slug: string;
                name: string;
            };
            listed: boolean;
            checks: {
                rule: components["schemas"]["ListingRule"];
                passed: boolean;
                /** @description When time alone fails, or failed, the rule */
                until: string | null;
            }[];
            /** @description Whom the partner can ask */
            accountManager: {
                name: string;
                email: string;
            } | null;
        };
        StorePin: {
            lat: number;
            lng: number;
            /** @description Above 1,000 stores in view, neighbours share a pin */
            count: number;
            /** @description The lowest id of the pin's stores */
            storeID: number;
        };
        StorePlacement: {
            id: number;
            country: string | null;
            total: number;
            done: number;
            /** @description Stores that got a better pin */
            moved: number;
            /** @description Stores for which the street geocoder did not answer */
            failed: number;
            /** Format: date-time */
            createdAt: string;
            finishedAt: string | null;
        };
        StoreWithGoods: {
            id: number;
            /** @description The same as `id` */
            orgunitID: number;
            displayname: string;
            /** @description The slug of the brand whose ERP number, tier, goods and listing these are */
            brand: string;
            erpnumber: string | null;
            partner: {
                id: number;
                name: string;
            };
            address: {
                street: string | null;
                nr: string | null;
                complement: string | null;
                zipcode: string | null;
                city: string | null;
                state: string | null;
                country: string;
                lat: number | null;
                lng: number | null;
            };
            precision: components["schemas"]["Precision"] | null;
            timeZone: string;
            /** @description In km from a list's `near` */
            distance: number | null;
            phone: string | null;
            email: string | null;
            homepage: string | null;
            description: string | null;
            image: string | null;
            categories: string[];
            services: string[];
            openingtimes: components["schemas"]["OpeningTime"][];
            closedDates: string[];
            hoursNote: string | null;
            /** @description The partner's Show/Hide, for all of its brands */
            visible: boolean;
            /** @description Whether the brand's staff hid it, or its store list dropped it */
            hidden: boolean;
            listed: boolean;
            /** @description Why it is not listed */
            failedRules: components["schemas"]["ListingRule"][];
            /** @enum {string} */
            approval: "PENDING" | "APPROVED" | "REJECTED";
            /** @enum {string} */
            source: "IMPORT" | "SELF_REGISTRATION" | "PORTAL" | "DEMO";
            /** @description Whether a brand outside the caller's has it too */
            shared: boolean;
            /** @description The code of the partner's tier */
            erpusage: string | null;
            endOfContract: string | null;
            /** @description Of any of the partner's users */
            lastLogin: string | null;
            /** @description For all of the caller's brands */
            leadCount: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            productIDs: number[];
            /** @description Classes of which it sells every product */
            classOfGoodsIDs: number[];
            /** @description The names of `productIDs` */
            products: {
                id: number;
                name: string;
            }[];
        };
        TakeOverOffer: {
            /** @description Its slug */
            brand: string;
            brandName: string;
            displayname: string;
            email: string;
            language: string;
            /** @description The first five */
            stores: {
                displayname: string;
                address: string;
            }[];
            storeCount: number;
            links: {
                privacy: string | null;
                terms: string | null;
            };
        };
        TakeOverResult: {
            orgunitID: number;
            displayname: string | null;
            email: string | null;
            /**
             * @description `ADDRESS_IN_USE`: it has an account elsewhere. `SHARED_ADDRESS`: another company was invited at it. `NOT_APPROVED`: the dealer is not an approved, active partner.
             * @enum {string}
             */
            result: "INVITED" | "ALREADY_INVITED" | "NO_EMAIL" | "HAS_USERS" | "ADDRESS_IN_USE" | "SHARED_ADDRESS" | "NOT_APPROVED" | "NOT_FOUND";
        };
        /** @description A tier, category or service, named in the requested language. */
        Term: {
            code: string;
            name: string;
        };
        TestMail: {
            /**
             * @description `DEMO_MAILBOX`: a demo without a mail server shows it at `/-/mailbox`
             * @enum {string}
             */
            outcome: "ACCEPTED" | "REFUSED" | "UNREACHABLE" | "DEMO_MAILBOX";
            from: string;
            to: string;
            /** @description What the mail server said, or why it could not be reached */
            answer: string | null;
        };
        Tokens: {
            accessToken: string;
            /** @description Seconds */
            expiresIn: number;
        };
        User: {
            id: number;
            email: string;
            firstname: string;
            lastname: string;
            phone: string | null;
            picture: string | null;
            preferredLanguage: string;
            roles: string[];
            partner: {
                id: number;
                name: string;
            } | null;
            /** @description The slugs of the brands that a member of staff works for */
            brands: string[];
            /**
             * @description `INVITED` until a password is set
             * @enum {string}
             */
            status: "INVITED" | "ACTIVE";
            lastLogin: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        VocabularyTerm: {
            code: string;
            parentCode: string | null;
            /** @description By language. One that is missing falls back to English. */
            names: {
                [key: string]: string;
            };
            /** @description What has this term. It can be deleted once all are 0. */
            usage: {
                stores: number;
                partners: number;
                locators: number;
                children: number;
            };
        };
        WarrantyTerms: {
            /** @description Null for products without one */
            family: string | null;
            product: {
                years: number;
                /** @description The last day that is covered; null for 0 years */
                until: string | null;
            };
            power: {
                years: number;
                /** @description The last day that is covered; null for 0 years */
                until: string | null;
            };
            labour: {
                years: number;
                /** @description The last day that is covered; null for 0 years */
                until: string | null;
            };
        };
        Webhook: {
            id: number;
            name: string;
            url: string;
            events: ("lead.created" | "lead.updated" | "project.registered" | "project.updated" | "project.invalidated" | "project.reversed" | "certificate.issued" | "certificate.revoked" | "coins.changed" | "voucher.created" | "voucher.updated" | "budget.changed" | "budget_request.created" | "budget_request.updated")[];
            active: boolean;
            /** @description Null if the last attempt succeeded, or there was none */
            failingSince: string | null;
            /** @description Until then, messages are also signed with the former secret */
            previousSecretUntil: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        WebhookMessage: {
            /**
             * Format: uuid
             * @description The header `webhook-id`, the same in every attempt
             */
            id: string;
            payload: components["schemas"]["WebhookPayload"];
            /**
             * @description `PENDING` will be tried again by itself; `FAILED` will not
             * @enum {string}
             */
            status: "PENDING" | "DELIVERED" | "FAILED";
            attempts: number;
            lastAttemptAt: string | null;
            nextAttemptAt: string | null;
            responseStatus: number | null;
            /** @description Why the last attempt failed */
            failure: ("HTTP_STATUS" | "TIMEOUT" | "UNREACHABLE" | "PRIVATE_ADDRESS") | null;
            durationMs: number | null;
        };
        WebhookPayload: {
            /** @enum {string} */
            type: "lead.created" | "lead.updated" | "project.registered" | "project.updated" | "project.invalidated" | "project.reversed" | "certificate.issued" | "certificate.revoked" | "coins.changed" | "voucher.created" | "voucher.updated" | "budget.changed" | "budget_request.created" | "budget_request.updated" | "webhook.test";
            /**
             * Format: date-time
             * @description When the event happened
             */
            timestamp: string;
            data: {
                /** @description The record's id; in a test, the webhook's */
                id: number;
                /** @description Rises with each change of the record */
                version: number;
                /** @description The brand's slug; null in a test */
                brand: string | null;
                /** @description The record's partner; null in a test */
                partnerID: number | null;
            };
        };
        WebhookWithSecret: {
            id: number;
            name: string;
            url: string;
            events: ("lead.created" | "lead.updated" | "project.registered" | "project.updated" | "project.invalidated" | "project.reversed" | "certificate.issued" | "certificate.revoked" | "coins.changed" | "voucher.created" | "voucher.updated" | "budget.changed" | "budget_request.created" | "budget_request.updated")[];
            active: boolean;
            /** @description Null if the last attempt succeeded, or there was none */
            failingSince: string | null;
            /** @description Until then, messages are also signed with the former secret */
            previousSecretUntil: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description For checking signatures. It is never shown again. */
            secret: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getLocator: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description A saved locator's or a brand's slug. It wins over `brand`. */
                config?: string;
                /**
                 * @description Default: the saved locator's language, else the brand's
                 * @example en
                 */
                language?: string;
                /** @description The visitor's IANA time zone, which picks `defaultCountry` */
                timeZone?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "version": "1.0.0",
                     *       "brand": {
                     *         "slug": "default",
                     *         "name": "Example",
                     *         "primaryColor": "#F3B229",
                     *         "secondaryColor": "#2D373C"
                     *       },
                     *       "variant": "CONSUMER",
                     *       "language": "en",
                     *       "languages": [
                     *         "en",
                     *         "de"
                     *       ],
                     *       "countries": [
                     *         {
                     *           "id": "DE",
                     *           "hasStates": false,
                     *           "units": "km",
                     *           "postcodePattern": "^\\d{5}$"
                     *         }
                     *       ],
                     *       "defaultCountry": "DE",
                     *       "radius": 20,
                     *       "radiusOptions": [
                     *         5,
                     *         10,
                     *         20,
                     *         30,
                     *         40,
                     *         50
                     *       ],
                     *       "unitSwitch": true,
                     *       "sortOrder": "DISTANCE",
                     *       "tiers": [],
                     *       "categories": [
                     *         {
                     *           "code": "ELECTRO",
                     *           "name": "Electronics"
                     *         }
                     *       ],
                     *       "services": [],
                     *       "hasHours": true,
                     *       "hasProducts": false,
                     *       "hasDemoDevices": false,
                     *       "streetSearch": false,
                     *       "storeRegistration": true,
                     *       "links": {
                     *         "imprint": null,
                     *         "privacy": "https://example.com/privacy",
                     *         "terms": null,
                     *         "portal": null
                     *       },
                     *       "savingsCalculatorUrl": null,
                     *       "streets": null,
                     *       "captcha": {
                     *         "provider": "altcha"
                     *       },
                     *       "analytics": null
                     *     }
                     */
                    "application/json": components["schemas"]["Locator"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    searchStores: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description A saved locator's or a brand's slug. It wins over `brand`. */
                config?: string;
                lat?: number;
                lng?: number;
                /** @description In km. Default: 20, unless `bounds` is given. */
                radius?: number;
                /** @description `west,south,east,north`; west is greater than east across the antimeridian */
                bounds?: string;
                /**
                 * @description Only stores in this country. Leave it out to search across borders.
                 * @example DE
                 */
                country?: string;
                /** @description Words of the name, categories, services or street */
                q?: string;
                /** @description Any of these codes, or a category below one */
                category?: string[];
                /** @description All of these codes */
                service?: string[];
                /** @description Any of these codes */
                tier?: string[];
                openNow?: boolean;
                /** @description Stores that sell the product with this EAN, article number, name or id */
                product?: string;
                /** @description Stores that sell any of these products */
                productID?: number[];
                /** @description Stores that sell anything in these classes */
                classOfGoodsID?: number[];
                /** @description Only stores with such a product, or any, ready for demonstration */
                demoReady?: boolean;
                /** @description Only stores that are ready for demonstration in this campaign */
                campaignID?: number;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
                offset?: number;
                limit?: number;
                /** @description Default: `DISTANCE` with a point or bounds, else `RELEVANCE` with `q`, else `COMPANY`. */
                sortOrder?: "DISTANCE" | "BRAND_RANKING" | "RELEVANCE" | "COMPANY";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "orgunitID": 42,
                     *           "displayname": "Example Solar",
                     *           "erpnumber": "D-1001",
                     *           "distance": 1.84,
                     *           "address": {
                     *             "street": "Beispielweg",
                     *             "nr": "1",
                     *             "complement": null,
                     *             "zipcode": "10115",
                     *             "city": "Berlin",
                     *             "state": null,
                     *             "country": "DE",
                     *             "lat": 52.532,
                     *             "lng": 13.386
                     *           },
                     *           "precision": "exact",
                     *           "phone": "+49 30 23125000",
                     *           "email": "shop@example.com",
                     *           "homepage": "https://example.com",
                     *           "description": null,
                     *           "image": null,
                     *           "erpusage": "RCSP_GOLD",
                     *           "tier": {
                     *             "code": "RCSP_GOLD",
                     *             "name": "Gold"
                     *           },
                     *           "categories": [
                     *             {
                     *               "code": "ELECTRO",
                     *               "name": "Electronics"
                     *             }
                     *           ],
                     *           "services": [
                     *             {
                     *               "code": "DELIVERYSERVICE",
                     *               "name": "Delivery"
                     *             }
                     *           ],
                     *           "openingtimes": [
                     *             {
                     *               "dayOfWeek": 1,
                     *               "openingHour": 9,
                     *               "openingMinutes": 0,
                     *               "closingHour": 18,
                     *               "closingMinutes": 30
                     *             }
                     *           ],
                     *           "closedDates": [
                     *             "12-25"
                     *           ],
                     *           "hoursNote": null,
                     *           "timeZone": "Europe/Berlin",
                     *           "openNow": true,
                     *           "demoDeviceCount": 0,
                     *           "contactable": true
                     *         }
                     *       ],
                     *       "total": 1,
                     *       "nearest": null
                     *     }
                     */
                    "application/json": components["schemas"]["SearchResult"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPins: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description A saved locator's or a brand's slug. It wins over `brand`. */
                config?: string;
                lat?: number;
                lng?: number;
                /** @description In km. Default: 20, unless `bounds` is given. */
                radius?: number;
                /** @description `west,south,east,north`; west is greater than east across the antimeridian */
                bounds?: string;
                /**
                 * @description Only stores in this country. Leave it out to search across borders.
                 * @example DE
                 */
                country?: string;
                /** @description Words of the name, categories, services or street */
                q?: string;
                /** @description Any of these codes, or a category below one */
                category?: string[];
                /** @description All of these codes */
                service?: string[];
                /** @description Any of these codes */
                tier?: string[];
                openNow?: boolean;
                /** @description Stores that sell the product with this EAN, article number, name or id */
                product?: string;
                /** @description Stores that sell any of these products */
                productID?: number[];
                /** @description Stores that sell anything in these classes */
                classOfGoodsID?: number[];
                /** @description Only stores with such a product, or any, ready for demonstration */
                demoReady?: boolean;
                /** @description Only stores that are ready for demonstration in this campaign */
                campaignID?: number;
                /** @description The zoom of a map with 512-pixel tiles */
                zoom?: number;
                /** @description The part of the map to cluster. Default: the world. */
                viewport?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "lat": 52.532,
                     *           "lng": 13.386,
                     *           "count": 1,
                     *           "bounds": {
                     *             "west": 13.386,
                     *             "south": 52.532,
                     *             "east": 13.386,
                     *             "north": 52.532
                     *           },
                     *           "stores": [
                     *             {
                     *               "orgunitID": 42,
                     *               "displayname": "Example Solar",
                     *               "erpusage": "RCSP_GOLD"
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "total": 1,
                     *       "bounds": {
                     *         "west": 13.386,
                     *         "south": 52.532,
                     *         "east": 13.386,
                     *         "north": 52.532
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Pins"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getListedStore: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description A saved locator's or a brand's slug. It wins over `brand`. */
                config?: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
                lat?: number;
                lng?: number;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "orgunitID": 42,
                     *       "displayname": "Example Solar",
                     *       "erpnumber": "D-1001",
                     *       "distance": 1.84,
                     *       "address": {
                     *         "street": "Beispielweg",
                     *         "nr": "1",
                     *         "complement": null,
                     *         "zipcode": "10115",
                     *         "city": "Berlin",
                     *         "state": null,
                     *         "country": "DE",
                     *         "lat": 52.532,
                     *         "lng": 13.386
                     *       },
                     *       "precision": "exact",
                     *       "phone": "+49 30 23125000",
                     *       "email": "shop@example.com",
                     *       "homepage": "https://example.com",
                     *       "description": null,
                     *       "image": null,
                     *       "erpusage": "RCSP_GOLD",
                     *       "tier": {
                     *         "code": "RCSP_GOLD",
                     *         "name": "Gold"
                     *       },
                     *       "categories": [
                     *         {
                     *           "code": "ELECTRO",
                     *           "name": "Electronics"
                     *         }
                     *       ],
                     *       "services": [
                     *         {
                     *           "code": "DELIVERYSERVICE",
                     *           "name": "Delivery"
                     *         }
                     *       ],
                     *       "openingtimes": [
                     *         {
                     *           "dayOfWeek": 1,
                     *           "openingHour": 9,
                     *           "openingMinutes": 0,
                     *           "closingHour": 18,
                     *           "closingMinutes": 30
                     *         }
                     *       ],
                     *       "closedDates": [
                     *         "12-25"
                     *       ],
                     *       "hoursNote": null,
                     *       "timeZone": "Europe/Berlin",
                     *       "openNow": true,
                     *       "demoDeviceCount": 0,
                     *       "contactable": true,
                     *       "demoDevices": []
                     *     }
                     */
                    "application/json": components["schemas"]["StoreDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    countStoreEvent: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "kind": "DIRECTIONS"
                 *     }
                 */
                "application/json": {
                    /** @enum {string} */
                    kind: "VIEW" | "CALL" | "DIRECTIONS" | "WEBSITE";
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    calculateCoordinates: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "country": "DE",
                 *       "city": "München"
                 *     }
                 */
                "application/json": {
                    /** @example DE */
                    country: string;
                    zipcode?: string;
                    city?: string;
                    state?: string;
                    street?: string;
                    nr?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "success": true,
                     *       "latitude": 48.1374,
                     *       "longitude": 11.5755,
                     *       "precision": "city",
                     *       "label": "Munich, Bavaria",
                     *       "alternatives": []
                     *     }
                     */
                    "application/json": components["schemas"]["Coordinates"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    suggestPlaces: {
        parameters: {
            query: {
                /** @example DE */
                country: string;
                /** @description The start of a town or postcode */
                q: string;
                state?: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "label": "Munich, Bavaria",
                     *           "latitude": 48.1374,
                     *           "longitude": 11.5755,
                     *           "precision": "city",
                     *           "country": "DE",
                     *           "state": "BY",
                     *           "city": "Munich",
                     *           "zipcode": null
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Place"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStates: {
        parameters: {
            query: {
                /** @example DE */
                country: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": "BY",
                     *           "name": "Bavaria"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["State"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    searchProducts: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "q": "kettle",
                 *       "limit": 10
                 *     }
                 */
                "application/json": {
                    /** @description Words of the name, or an EAN or article number */
                    q?: string;
                    /** @description Exactly one EAN, article number, name or id */
                    product?: string;
                    /** @description Includes the classes below it */
                    classOfGoodsID?: number;
                    offset?: number;
                    limit?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 7,
                     *           "name": "Kettle One",
                     *           "ean": null,
                     *           "articleNumber": "K-100",
                     *           "image": null,
                     *           "classOfGoodsID": 2
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Product"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listClassesOfGoods: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
                /** @description A brand's id, in place of `brand` */
                salesOrgBrandID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 2,
                     *           "parentID": 1,
                     *           "level": 2,
                     *           "name": "Kettles",
                     *           "image": null
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ClassOfGoods"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProductRating: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "value": 4.3,
                     *       "count": 27
                     *     }
                     */
                    "application/json": components["schemas"]["Rating"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createCaptchaChallenge: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "parameters": {
                     *         "algorithm": "PBKDF2/SHA-256",
                     *         "cost": 1000,
                     *         "nonce": "5b1e…",
                     *         "salt": "09af…",
                     *         "keyPrefix": "c2d4…"
                     *       },
                     *       "signature": "7f3a…"
                     *     }
                     */
                    "application/json": components["schemas"]["CaptchaChallenge"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    contactStore: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "orgunitID": 42,
                 *       "firstname": "Alex",
                 *       "lastname": "Example",
                 *       "email": "alex@example.com",
                 *       "message": "Could you call me about a quote?",
                 *       "privacyAccepted": true,
                 *       "captcha": "eyJjaGFsbGVuZ2Ui…"
                 *     }
                 */
                "application/json": {
                    orgunitID: number;
                    /**
                     * @default EMPTY
                     * @enum {string}
                     */
                    salutation?: "EMPTY" | "MR" | "MS";
                    firstname: string;
                    lastname: string;
                    email: string;
                    phone?: string;
                    message: string;
                    /** @description The product that the visitor was looking for */
                    productID?: number;
                    /**
                     * @description A language without translations falls back to English.
                     * @default en
                     * @example en
                     */
                    language?: string;
                    /** @enum {boolean} */
                    privacyAccepted: true;
                    /** @description ALTCHA: Base64 of the JSON `{ challenge, solution }`. reCAPTCHA v3: the token. Each counts once. */
                    captcha: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1
                     *     }
                     */
                    "application/json": {
                        id: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    registerStore: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "displayname": "Example Solar",
                 *       "address": {
                 *         "street": "Beispielweg",
                 *         "nr": "1",
                 *         "zipcode": "10115",
                 *         "city": "Berlin",
                 *         "country": "DE"
                 *       },
                 *       "email": "shop@example.com",
                 *       "contact": {
                 *         "firstname": "Alex",
                 *         "lastname": "Example"
                 *       },
                 *       "privacyAccepted": true,
                 *       "captcha": "eyJjaGFsbGVuZ2Ui…"
                 *     }
                 */
                "application/json": {
                    displayname: string;
                    address: {
                        street: string;
                        nr?: string;
                        zipcode?: string;
                        city: string;
                        state?: string;
                        /** @example DE */
                        country: string;
                    };
                    email: string;
                    phone?: string;
                    homepage?: string;
                    description?: string;
                    /**
                     * @description Codes from `/v1/utils/categories`
                     * @default []
                     */
                    categories?: string[];
                    /**
                     * @description Codes from `/v1/utils/services`
                     * @default []
                     */
                    services?: string[];
                    /** @default [] */
                    openingtimes?: components["schemas"]["OpeningTimeInput"][];
                    contact: {
                        firstname: string;
                        lastname: string;
                    };
                    /**
                     * @description A language without translations falls back to English.
                     * @default en
                     * @example en
                     */
                    language?: string;
                    /** @enum {boolean} */
                    privacyAccepted: true;
                    /** @description ALTCHA: Base64 of the JSON `{ challenge, solution }`. reCAPTCHA v3: the token. Each counts once. */
                    captcha: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "orgunitID": 42,
                     *       "approval": "PENDING"
                     *     }
                     */
                    "application/json": {
                        orgunitID: number;
                        /** @enum {string} */
                        approval: "PENDING";
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTerms: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example categories */
                vocabulary: "tiers" | "categories" | "services";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "code": "BIKES",
                     *           "parentCode": "TRADER",
                     *           "names": {
                     *             "en": "Bicycles",
                     *             "de": "Fahrräder"
                     *           },
                     *           "usage": {
                     *             "stores": 0,
                     *             "partners": 0,
                     *             "locators": 0,
                     *             "children": 0
                     *           }
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["VocabularyTerm"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTerm: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example categories */
                vocabulary: "tiers" | "categories" | "services";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "BIKES",
                 *       "parentCode": "TRADER",
                 *       "names": {
                 *         "en": "Bicycles",
                 *         "de": "Fahrräder"
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @description By language. They replace the former names. */
                    names: {
                        [key: string]: string;
                    };
                    /** @description For a category: the one that it belongs to */
                    parentCode?: string | null;
                    /** @description It cannot be changed */
                    code: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "code": "BIKES",
                     *       "parentCode": "TRADER",
                     *       "names": {
                     *         "en": "Bicycles",
                     *         "de": "Fahrräder"
                     *       },
                     *       "usage": {
                     *         "stores": 0,
                     *         "partners": 0,
                     *         "locators": 0,
                     *         "children": 0
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["VocabularyTerm"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteTerm: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example categories */
                vocabulary: "tiers" | "categories" | "services";
                /** @example BAR */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeTerm: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example categories */
                vocabulary: "tiers" | "categories" | "services";
                /** @example BAR */
                code: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "names": {
                 *         "en": "Bicycles",
                 *         "de": "Fahrräder"
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @description By language. They replace the former names. */
                    names?: {
                        [key: string]: string;
                    };
                    /** @description For a category: the one that it belongs to */
                    parentCode?: string | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "code": "BIKES",
                     *       "parentCode": "TRADER",
                     *       "names": {
                     *         "en": "Bicycles",
                     *         "de": "Fahrräder"
                     *       },
                     *       "usage": {
                     *         "stores": 0,
                     *         "partners": 0,
                     *         "locators": 0,
                     *         "children": 0
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["VocabularyTerm"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    orderTerms: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example categories */
                vocabulary: "tiers" | "categories" | "services";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "codes": [
                 *         "RCSP_GOLD",
                 *         "RCSP_SILVER"
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description Every code, once */
                    codes: string[];
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTiers: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "code": "RCSP_GOLD",
                     *           "name": "Gold"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Term"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCategories: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "code": "BAR",
                     *           "name": "Bar"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Term"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listServices: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "code": "PICKUPSERVICE",
                     *           "name": "Pick-up"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Term"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCountries: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": "DE",
                     *           "name": "Germany"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Option"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLanguages: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": "de",
                     *           "name": "German"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Option"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSalutations: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": "MS",
                     *           "name": "Ms"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Option"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTitles: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": "DR",
                     *           "name": "Dr"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Option"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSalesTypes: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": "ONLINE",
                     *           "name": "Online"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Option"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": {
                        status: string;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    validateAbn: {
        parameters: {
            query?: {
                /** @description No effect: the public is not told which numbers are in use */
                excludeOrgunitID?: number;
            };
            header?: never;
            path: {
                /** @example 51824753556 */
                abn: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "valid": true
                     *     }
                     */
                    "application/json": {
                        valid: boolean;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    generateQrCode: {
        parameters: {
            query: {
                /** @example https://example.com */
                url: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (PNG data) */
                    "image/png": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getResourceBundle: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
                /** @description All brands have the same texts */
                brand?: string;
            };
            header?: never;
            path: {
                /** @example Roles */
                bundleName: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "SOLARUSER": "Installer"
                     *     }
                     */
                    "application/json": {
                        [key: string]: string;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "username": "alex@example.com",
                 *       "password": "…"
                 *     }
                 */
                "application/json": {
                    /** @description The e-mail address */
                    username: string;
                    password: string;
                    /**
                     * @description Keep the refresh cookie for 30 days, not just until the browser closes
                     * @default false
                     */
                    stayLoggedIn?: boolean;
                    /** @description After the problem `captcha_required` */
                    captcha?: string;
                    /** @description After the problem `verification_code_required` */
                    code?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "accessToken": "eyJhbGciOi…",
                     *       "expiresIn": 900
                     *     }
                     */
                    "application/json": components["schemas"]["Tokens"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    refreshSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "accessToken": "eyJhbGciOi…",
                     *       "expiresIn": 900
                     *     }
                     */
                    "application/json": components["schemas"]["Tokens"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "user": {
                     *         "id": 7,
                     *         "email": "alex@example.com",
                     *         "emailVerified": true,
                     *         "firstname": "Alex",
                     *         "lastname": "Example",
                     *         "phone": null,
                     *         "phoneVerified": false,
                     *         "picture": null,
                     *         "preferredLanguage": "en",
                     *         "signInCode": "OFF",
                     *         "roles": [
                     *           "LOGISTICS"
                     *         ],
                     *         "termsAcceptedAt": null,
                     *         "lastLogin": "2026-05-04T09:30:00.000Z"
                     *       },
                     *       "permissions": [
                     *         "profile",
                     *         "partners.read",
                     *         "deliveries.lookUp"
                     *       ],
                     *       "isStaff": false,
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "brands": [
                     *         {
                     *           "id": 1,
                     *           "slug": "default",
                     *           "name": "Example",
                     *           "primaryColor": "#F3B229",
                     *           "secondaryColor": "#2D373C",
                     *           "links": {
                     *             "imprint": null,
                     *             "privacy": "https://example.com/privacy",
                     *             "terms": null
                     *           },
                     *           "hasPanels": true
                     *         }
                     *       ],
                     *       "termsToAccept": false,
                     *       "smsAvailable": false,
                     *       "mailConfigured": true
                     *     }
                     */
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    requestRecoveryLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "username": "alex@example.com",
                 *       "captcha": "eyJjaGFsbGVuZ2Ui…"
                 *     }
                 */
                "application/json": {
                    /** @description The e-mail address */
                    username: string;
                    /** @description ALTCHA: Base64 of the JSON `{ challenge, solution }`. reCAPTCHA v3: the token. Each counts once. */
                    captcha: string;
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    requestUnblockLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "username": "alex@example.com",
                 *       "captcha": "eyJjaGFsbGVuZ2Ui…"
                 *     }
                 */
                "application/json": {
                    /** @description The e-mail address */
                    username: string;
                    /** @description ALTCHA: Base64 of the JSON `{ challenge, solution }`. reCAPTCHA v3: the token. Each counts once. */
                    captcha: string;
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "token": "q3Zr…"
                 *     }
                 */
                "application/json": {
                    token: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "purpose": "RECOVERY",
                     *       "email": "alex@example.com"
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        purpose: "FIRST_ACCESS" | "RECOVERY" | "UNBLOCK" | "EMAIL_CHANGE";
                        email: string;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    confirmLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "token": "q3Zr…"
                 *     }
                 */
                "application/json": {
                    token: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "purpose": "UNBLOCK"
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        purpose: "FIRST_ACCESS" | "RECOVERY" | "UNBLOCK" | "EMAIL_CHANGE";
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setPasswordByLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "token": "q3Zr…",
                 *       "password": "Four-classes-8"
                 *     }
                 */
                "application/json": {
                    token: string;
                    /** @description At least 8 characters, with a capital, a small letter, a digit and another sign */
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 7,
                     *       "email": "alex@example.com",
                     *       "emailVerified": true,
                     *       "firstname": "Alex",
                     *       "lastname": "Example",
                     *       "phone": null,
                     *       "phoneVerified": false,
                     *       "picture": null,
                     *       "preferredLanguage": "en",
                     *       "signInCode": "OFF",
                     *       "roles": [
                     *         "LOGISTICS"
                     *       ],
                     *       "termsAcceptedAt": null,
                     *       "lastLogin": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "preferredLanguage": "de"
                 *     }
                 */
                "application/json": {
                    firstname?: string;
                    lastname?: string;
                    phone?: string | null;
                    picture?: string | null;
                    /**
                     * @description A language without translations falls back to English.
                     * @example en
                     */
                    preferredLanguage?: string;
                    /**
                     * @description How a verification code is sent at sign-in
                     * @enum {string}
                     */
                    signInCode?: "OFF" | "EMAIL" | "SMS";
                    /** @description Needed to change `signInCode` */
                    currentPassword?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 7,
                     *       "email": "alex@example.com",
                     *       "emailVerified": true,
                     *       "firstname": "Alex",
                     *       "lastname": "Example",
                     *       "phone": null,
                     *       "phoneVerified": false,
                     *       "picture": null,
                     *       "preferredLanguage": "en",
                     *       "signInCode": "OFF",
                     *       "roles": [
                     *         "LOGISTICS"
                     *       ],
                     *       "termsAcceptedAt": null,
                     *       "lastLogin": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "currentPassword": "…",
                 *       "password": "Four-classes-8"
                 *     }
                 */
                "application/json": {
                    currentPassword: string;
                    /** @description At least 8 characters, with a capital, a small letter, a digit and another sign */
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    requestEmailChange: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "email": "new@example.com",
                 *       "currentPassword": "…"
                 *     }
                 */
                "application/json": {
                    email: string;
                    currentPassword: string;
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sendPhoneCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    verifyPhone: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "123456"
                 *     }
                 */
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 7,
                     *       "email": "alex@example.com",
                     *       "emailVerified": true,
                     *       "firstname": "Alex",
                     *       "lastname": "Example",
                     *       "phone": null,
                     *       "phoneVerified": false,
                     *       "picture": null,
                     *       "preferredLanguage": "en",
                     *       "signInCode": "OFF",
                     *       "roles": [
                     *         "LOGISTICS"
                     *       ],
                     *       "termsAcceptedAt": null,
                     *       "lastLogin": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    acceptTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRoles: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "code": "CUSTOMER",
                     *           "reach": "SELF",
                     *           "permissions": [
                     *             "profile"
                     *           ],
                     *           "grantable": false
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Role"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listUsers: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "EMAIL_ASC" | "EMAIL_DESC" | "COMPANY_ASC" | "COMPANY_DESC" | "LAST_LOGIN_ASC" | "LAST_LOGIN_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description Only this brand's staff and its partners' users */
                brand?: string;
                partnerID?: number;
                /** @description Only staff, or no staff */
                staff?: boolean;
                role?: "SYSADMIN" | "SOLARSYSADMIN" | "RMANUFCT" | "SOLARMANUFCT" | "BACKOFFICEREV" | "COMGROUP" | "KAM" | "Salesman" | "ADMIN" | "WSADMIN" | "SOLARADMIN" | "RETAIL_ADMIN" | "RETAIL_BOSS" | "RETAIL_MANAGEMENT" | "USER" | "SOLARUSER" | "RETAIL_SALE" | "RETAIL_BO" | "RETAIL_ACCOUNTING" | "USERBUYING" | "RETAIL_BUYING" | "LOGISTICS" | "RETAIL_LOGISTICS" | "SOLARDIST" | "CUSTOMER";
                /** @description `INVITED` until a password is set */
                status?: "INVITED" | "ACTIVE";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 7,
                     *           "email": "alex@example.com",
                     *           "firstname": "Alex",
                     *           "lastname": "Example",
                     *           "phone": null,
                     *           "picture": null,
                     *           "preferredLanguage": "en",
                     *           "roles": [
                     *             "SOLARUSER"
                     *           ],
                     *           "partner": {
                     *             "id": 41,
                     *             "name": "Example Solar"
                     *           },
                     *           "brands": [],
                     *           "status": "INVITED",
                     *           "lastLogin": null,
                     *           "createdAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["User"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    inviteUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "email": "alex@example.com",
                 *       "firstname": "Alex",
                 *       "lastname": "Example",
                 *       "roles": [
                 *         "SOLARUSER"
                 *       ]
                 *     }
                 */
                "application/json": {
                    firstname: string;
                    lastname: string;
                    /**
                     * @description A language without translations falls back to English.
                     * @default en
                     * @example en
                     */
                    preferredLanguage?: string;
                    roles: ("SYSADMIN" | "SOLARSYSADMIN" | "RMANUFCT" | "SOLARMANUFCT" | "BACKOFFICEREV" | "COMGROUP" | "KAM" | "Salesman" | "ADMIN" | "WSADMIN" | "SOLARADMIN" | "RETAIL_ADMIN" | "RETAIL_BOSS" | "RETAIL_MANAGEMENT" | "USER" | "SOLARUSER" | "RETAIL_SALE" | "RETAIL_BO" | "RETAIL_ACCOUNTING" | "USERBUYING" | "RETAIL_BUYING" | "LOGISTICS" | "RETAIL_LOGISTICS" | "SOLARDIST" | "CUSTOMER")[];
                    /** @description For staff. Default: the caller's default brand. */
                    brands?: string[];
                    email: string;
                    /** @description For a partner's user. Default: the caller's company. */
                    partnerID?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 7,
                     *       "email": "alex@example.com",
                     *       "firstname": "Alex",
                     *       "lastname": "Example",
                     *       "phone": null,
                     *       "picture": null,
                     *       "preferredLanguage": "en",
                     *       "roles": [
                     *         "SOLARUSER"
                     *       ],
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "brands": [],
                     *       "status": "INVITED",
                     *       "lastLogin": null,
                     *       "createdAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 7,
                     *       "email": "alex@example.com",
                     *       "firstname": "Alex",
                     *       "lastname": "Example",
                     *       "phone": null,
                     *       "picture": null,
                     *       "preferredLanguage": "en",
                     *       "roles": [
                     *         "SOLARUSER"
                     *       ],
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "brands": [],
                     *       "status": "INVITED",
                     *       "lastLogin": null,
                     *       "createdAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "roles": [
                 *         "SOLARUSER"
                 *       ]
                 *     }
                 */
                "application/json": {
                    firstname?: string;
                    lastname?: string;
                    /**
                     * @description A language without translations falls back to English.
                     * @example en
                     */
                    preferredLanguage?: string;
                    roles?: ("SYSADMIN" | "SOLARSYSADMIN" | "RMANUFCT" | "SOLARMANUFCT" | "BACKOFFICEREV" | "COMGROUP" | "KAM" | "Salesman" | "ADMIN" | "WSADMIN" | "SOLARADMIN" | "RETAIL_ADMIN" | "RETAIL_BOSS" | "RETAIL_MANAGEMENT" | "USER" | "SOLARUSER" | "RETAIL_SALE" | "RETAIL_BO" | "RETAIL_ACCOUNTING" | "USERBUYING" | "RETAIL_BUYING" | "LOGISTICS" | "RETAIL_LOGISTICS" | "SOLARDIST" | "CUSTOMER")[];
                    /** @description For staff. Default: the caller's default brand. */
                    brands?: string[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 7,
                     *       "email": "alex@example.com",
                     *       "firstname": "Alex",
                     *       "lastname": "Example",
                     *       "phone": null,
                     *       "picture": null,
                     *       "preferredLanguage": "en",
                     *       "roles": [
                     *         "SOLARUSER"
                     *       ],
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "brands": [],
                     *       "status": "INVITED",
                     *       "lastLogin": null,
                     *       "createdAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["User"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    inviteUserAgain: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    uploadImage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /** @example (the file) */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "url": "/-/files/3f7a9c0e5b2d4a61c8e0f1a2b3c4d5e6.webp"
                     *     }
                     */
                    "application/json": {
                        /** @description Anyone who has it can see the picture */
                        url: string;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    relatePartner: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "brand": "default",
                 *       "erpusage": "RCSP_GOLD"
                 *     }
                 */
                "application/json": {
                    active?: boolean;
                    erpnumber?: string | null;
                    /** @description A code from `/v1/utils/tiers` */
                    erpusage?: string | null;
                    endOfContract?: string | null;
                    certifiedOn?: string | null;
                    /** @description Without it, the end follows from `certifiedOn` and the tier */
                    certifiedUntil?: string | null;
                    /** @description A member of the brand's staff */
                    accountManagerID?: number | null;
                    brand: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "brand": "default",
                     *       "active": true,
                     *       "erpnumber": "10041",
                     *       "erpusage": "RCSP_GOLD",
                     *       "endOfContract": null,
                     *       "certifiedOn": "2026-05-04",
                     *       "certifiedUntil": "2028-05-04",
                     *       "certificationStatus": "VALID",
                     *       "recertificationRequestedAt": null,
                     *       "accountManager": {
                     *         "id": 3,
                     *         "name": "Sam Example",
                     *         "email": "sam@example.com"
                     *       },
                     *       "channels": [
                     *         {
                     *           "id": 1,
                     *           "name": "Retail"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PartnerRelation"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changePartnerRelation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                /** @example default */
                brand: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "erpusage": "RCSP_GOLD",
                 *       "certifiedOn": "2026-05-04"
                 *     }
                 */
                "application/json": {
                    active?: boolean;
                    erpnumber?: string | null;
                    /** @description A code from `/v1/utils/tiers` */
                    erpusage?: string | null;
                    endOfContract?: string | null;
                    certifiedOn?: string | null;
                    /** @description Without it, the end follows from `certifiedOn` and the tier */
                    certifiedUntil?: string | null;
                    /** @description A member of the brand's staff */
                    accountManagerID?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "brand": "default",
                     *       "active": true,
                     *       "erpnumber": "10041",
                     *       "erpusage": "RCSP_GOLD",
                     *       "endOfContract": null,
                     *       "certifiedOn": "2026-05-04",
                     *       "certifiedUntil": "2028-05-04",
                     *       "certificationStatus": "VALID",
                     *       "recertificationRequestedAt": null,
                     *       "accountManager": {
                     *         "id": 3,
                     *         "name": "Sam Example",
                     *         "email": "sam@example.com"
                     *       },
                     *       "channels": [
                     *         {
                     *           "id": 1,
                     *           "name": "Retail"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PartnerRelation"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    requestRecertification: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                /** @example default */
                brand: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "brand": "default",
                     *       "active": true,
                     *       "erpnumber": "10041",
                     *       "erpusage": "RCSP_GOLD",
                     *       "endOfContract": null,
                     *       "certifiedOn": "2026-05-04",
                     *       "certifiedUntil": "2028-05-04",
                     *       "certificationStatus": "VALID",
                     *       "recertificationRequestedAt": "2028-04-03T08:00:00.000Z",
                     *       "accountManager": {
                     *         "id": 3,
                     *         "name": "Sam Example",
                     *         "email": "sam@example.com"
                     *       },
                     *       "channels": [
                     *         {
                     *           "id": 1,
                     *           "name": "Retail"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PartnerRelation"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    confirmRecertification: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                /** @example default */
                brand: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "certifiedOn": "2026-05-04"
                 *     }
                 */
                "application/json": {
                    /**
                     * Format: date
                     * @description Default: today
                     */
                    certifiedOn?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "brand": "default",
                     *       "active": true,
                     *       "erpnumber": "10041",
                     *       "erpusage": "RCSP_GOLD",
                     *       "endOfContract": null,
                     *       "certifiedOn": "2026-05-04",
                     *       "certifiedUntil": "2028-05-04",
                     *       "certificationStatus": "VALID",
                     *       "recertificationRequestedAt": null,
                     *       "accountManager": {
                     *         "id": 3,
                     *         "name": "Sam Example",
                     *         "email": "sam@example.com"
                     *       },
                     *       "channels": [
                     *         {
                     *           "id": 1,
                     *           "name": "Retail"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PartnerRelation"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    declineRecertification: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                /** @example default */
                brand: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "Please attend the training first."
                 *     }
                 */
                "application/json": {
                    /** @description Mailed to the partner */
                    reason: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "brand": "default",
                     *       "active": true,
                     *       "erpnumber": "10041",
                     *       "erpusage": "RCSP_GOLD",
                     *       "endOfContract": null,
                     *       "certifiedOn": "2026-05-04",
                     *       "certifiedUntil": "2028-05-04",
                     *       "certificationStatus": "VALID",
                     *       "recertificationRequestedAt": null,
                     *       "accountManager": {
                     *         "id": 3,
                     *         "name": "Sam Example",
                     *         "email": "sam@example.com"
                     *       },
                     *       "channels": [
                     *         {
                     *           "id": 1,
                     *           "name": "Retail"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PartnerRelation"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importPartners: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Report what would happen, and change nothing */
                dryRun?: boolean;
                /**
                 * @description For new partners whose row names none
                 * @example DE
                 */
                country?: string;
                /** @description `FIELD=COLUMN`, by header or letter; repeat it for each field. Without a column, the field is left out. */
                map?: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /** @example (the file) */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "created": 0,
                     *       "updated": 1,
                     *       "unchanged": 0,
                     *       "rejected": [
                     *         {
                     *           "row": 3,
                     *           "code": "unknown_tier",
                     *           "column": "Status",
                     *           "value": "Glod",
                     *           "reason": "Status \"Glod\" is not one of the tiers."
                     *         }
                     *       ],
                     *       "warnings": [],
                     *       "changes": [
                     *         {
                     *           "row": 2,
                     *           "partnerID": 41,
                     *           "displayname": "Example Solar",
                     *           "erpusage": "RCSP_GOLD",
                     *           "certifiedUntil": null,
                     *           "fields": [
                     *             "erpusage"
                     *           ]
                     *         }
                     *       ],
                     *       "headers": [
                     *         "Partner",
                     *         "Status"
                     *       ],
                     *       "columns": [
                     *         {
                     *           "field": "displayname",
                     *           "column": "Partner"
                     *         },
                     *         {
                     *           "field": "erpusage",
                     *           "column": "Status"
                     *         }
                     *       ],
                     *       "unusedColumns": [],
                     *       "skippedSheets": []
                     *     }
                     */
                    "application/json": components["schemas"]["PartnerImportReport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPartners: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words of the names, town, postcode, VAT number or ERP number */
                q?: string;
                sortOrder?: "COMPANY_ASC" | "COMPANY_DESC" | "STREET_ASC" | "STREET_DESC" | "ZIPCODE_ASC" | "ZIPCODE_DESC" | "CITY_ASC" | "CITY_DESC" | "DISTANCE_ASC" | "DISTANCE_DESC" | "BRAND_RANKING_ASC" | "BRAND_RANKING_DESC" | "ERP_NUMBER_ASC" | "ERP_NUMBER_DESC" | "ERP_USAGE_ASC" | "ERP_USAGE_DESC" | "CONTRACT_END_ASC" | "CONTRACT_END_DESC" | "CERTIFICATION_END_ASC" | "CERTIFICATION_END_DESC" | "RECERTIFICATION_REQUEST_ASC" | "RECERTIFICATION_REQUEST_DESC" | "LAST_LOGIN_ASC" | "LAST_LOGIN_DESC" | "CREATED_ASC" | "CREATED_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Only partners whose relation with the brand is active, or is not. Default: both. */
                active?: boolean;
                countries?: string[];
                /** @description `lat,lng,radius` in km: partners with their address or any store in that circle */
                near?: string;
                /** @description Any of these codes */
                tier?: string[];
                approval?: "PENDING" | "APPROVED" | "REJECTED";
                accountManagerID?: number;
                /** @description In any of these distribution channels */
                channelID?: number[];
                contractEndsFrom?: string;
                contractEndsTo?: string;
                certification?: ("NONE" | "VALID" | "EXPIRING" | "EXPIRED")[];
                recertificationRequested?: boolean;
                hasUsers?: boolean;
                /** @description Someone signed in on this day or later */
                minimumLoginDate?: string;
                /** @description Nobody signed in on this day or later */
                noLoginSince?: string;
                /** @description The partner's, or one of its stores' */
                erpnumber?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 41,
                     *           "orgunitID": 41,
                     *           "displayname": "Example Solar",
                     *           "company": "Example Solar GmbH",
                     *           "address": {
                     *             "street": "Musterstraße",
                     *             "nr": "1",
                     *             "complement": null,
                     *             "zipcode": "10115",
                     *             "city": "Berlin",
                     *             "state": null,
                     *             "country": "DE",
                     *             "lat": 52.53,
                     *             "lng": 13.38
                     *           },
                     *           "phone": "+49 30 23125000",
                     *           "fax": null,
                     *           "email": "hello@example.com",
                     *           "homepage": "https://example.com",
                     *           "logo": null,
                     *           "legalForm": "GmbH",
                     *           "managementBody": "Alex Example",
                     *           "salestaxid": null,
                     *           "taxnumber": null,
                     *           "crnumber": null,
                     *           "crcity": null,
                     *           "gln": null,
                     *           "contact": {
                     *             "firstname": "Alex",
                     *             "lastname": "Example"
                     *           },
                     *           "approval": "APPROVED",
                     *           "firstStore": null,
                     *           "storeCount": 0,
                     *           "userCount": 1,
                     *           "lastLogin": null,
                     *           "termsAcceptedAt": null,
                     *           "createdAt": "2026-05-04T09:30:00.000Z",
                     *           "updatedAt": "2026-05-04T09:30:00.000Z",
                     *           "relation": {
                     *             "brand": "default",
                     *             "active": true,
                     *             "erpnumber": "10041",
                     *             "erpusage": "RCSP_GOLD",
                     *             "endOfContract": null,
                     *             "certifiedOn": "2026-05-04",
                     *             "certifiedUntil": "2028-05-04",
                     *             "certificationStatus": "VALID",
                     *             "recertificationRequestedAt": null,
                     *             "accountManager": {
                     *               "id": 3,
                     *               "name": "Sam Example",
                     *               "email": "sam@example.com"
                     *             },
                     *             "channels": [
                     *               {
                     *                 "id": 1,
                     *                 "name": "Retail"
                     *               }
                     *             ]
                     *           },
                     *           "distance": null
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["PartnerOfBrand"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPartner: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "displayname": "Example Solar",
                 *       "address": {
                 *         "zipcode": "10115",
                 *         "city": "Berlin",
                 *         "country": "DE"
                 *       },
                 *       "relation": {
                 *         "erpusage": "RCSP_GOLD",
                 *         "certifiedOn": "2026-05-04"
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @description The name that the company trades under */
                    displayname: string;
                    /** @description The registered name */
                    company?: string | null;
                    address: {
                        street?: string | null;
                        nr?: string | null;
                        complement?: string | null;
                        zipcode?: string | null;
                        city?: string | null;
                        state?: string | null;
                        /** @example DE */
                        country: string;
                    };
                    phone?: string | null;
                    fax?: string | null;
                    email?: string | null;
                    homepage?: string | null;
                    logo?: string | null;
                    legalForm?: string | null;
                    /** @description Who represents the company */
                    managementBody?: string | null;
                    /** @description The VAT number; in Australia, the ABN */
                    salestaxid?: string | null;
                    taxnumber?: string | null;
                    /** @description The number in the commercial register */
                    crnumber?: string | null;
                    /** @description Where that register is kept */
                    crcity?: string | null;
                    /** @description The GS1 Global Location Number */
                    gln?: string | null;
                    contact?: {
                        /** @enum {string} */
                        salutation?: "EMPTY" | "MR" | "MS";
                        title?: string | null;
                        firstname: string;
                        lastname: string;
                        email?: string | null;
                        phone?: string | null;
                    } | null;
                    /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                    brand?: string;
                    /** @default {} */
                    relation?: {
                        active?: boolean;
                        erpnumber?: string | null;
                        /** @description A code from `/v1/utils/tiers` */
                        erpusage?: string | null;
                        endOfContract?: string | null;
                        certifiedOn?: string | null;
                        /** @description Without it, the end follows from `certifiedOn` and the tier */
                        certifiedUntil?: string | null;
                        /** @description A member of the brand's staff */
                        accountManagerID?: number | null;
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 41,
                     *       "orgunitID": 41,
                     *       "displayname": "Example Solar",
                     *       "company": "Example Solar GmbH",
                     *       "address": {
                     *         "street": "Musterstraße",
                     *         "nr": "1",
                     *         "complement": null,
                     *         "zipcode": "10115",
                     *         "city": "Berlin",
                     *         "state": null,
                     *         "country": "DE",
                     *         "lat": 52.53,
                     *         "lng": 13.38
                     *       },
                     *       "phone": "+49 30 23125000",
                     *       "fax": null,
                     *       "email": "hello@example.com",
                     *       "homepage": "https://example.com",
                     *       "logo": null,
                     *       "legalForm": "GmbH",
                     *       "managementBody": "Alex Example",
                     *       "salestaxid": null,
                     *       "taxnumber": null,
                     *       "crnumber": null,
                     *       "crcity": null,
                     *       "gln": null,
                     *       "contact": {
                     *         "firstname": "Alex",
                     *         "lastname": "Example"
                     *       },
                     *       "approval": "APPROVED",
                     *       "firstStore": null,
                     *       "storeCount": 0,
                     *       "userCount": 1,
                     *       "lastLogin": null,
                     *       "termsAcceptedAt": null,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "updatedAt": "2026-05-04T09:30:00.000Z",
                     *       "relations": [
                     *         {
                     *           "brand": "default",
                     *           "active": true,
                     *           "erpnumber": "10041",
                     *           "erpusage": "RCSP_GOLD",
                     *           "endOfContract": null,
                     *           "certifiedOn": "2026-05-04",
                     *           "certifiedUntil": "2028-05-04",
                     *           "certificationStatus": "VALID",
                     *           "recertificationRequestedAt": null,
                     *           "accountManager": {
                     *             "id": 3,
                     *             "name": "Sam Example",
                     *             "email": "sam@example.com"
                     *           },
                     *           "channels": [
                     *             {
                     *               "id": 1,
                     *               "name": "Retail"
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Partner"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPartnerPins: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Words of the names, town, postcode, VAT number or ERP number */
                q?: string;
                /** @description Only partners whose relation with the brand is active, or is not. Default: both. */
                active?: boolean;
                countries?: string[];
                /** @description `lat,lng,radius` in km: partners with their address or any store in that circle */
                near?: string;
                /** @description Any of these codes */
                tier?: string[];
                approval?: "PENDING" | "APPROVED" | "REJECTED";
                accountManagerID?: number;
                /** @description In any of these distribution channels */
                channelID?: number[];
                contractEndsFrom?: string;
                contractEndsTo?: string;
                certification?: ("NONE" | "VALID" | "EXPIRING" | "EXPIRED")[];
                recertificationRequested?: boolean;
                hasUsers?: boolean;
                /** @description Someone signed in on this day or later */
                minimumLoginDate?: string;
                /** @description Nobody signed in on this day or later */
                noLoginSince?: string;
                /** @description The partner's, or one of its stores' */
                erpnumber?: string;
                /** @description `west,south,east,north`; west is greater than east across the antimeridian */
                viewport?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "lat": 52.53,
                     *           "lng": 13.38,
                     *           "count": 1,
                     *           "partnerID": 41
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["PartnerPin"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPartner: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 41,
                     *       "orgunitID": 41,
                     *       "displayname": "Example Solar",
                     *       "company": "Example Solar GmbH",
                     *       "address": {
                     *         "street": "Musterstraße",
                     *         "nr": "1",
                     *         "complement": null,
                     *         "zipcode": "10115",
                     *         "city": "Berlin",
                     *         "state": null,
                     *         "country": "DE",
                     *         "lat": 52.53,
                     *         "lng": 13.38
                     *       },
                     *       "phone": "+49 30 23125000",
                     *       "fax": null,
                     *       "email": "hello@example.com",
                     *       "homepage": "https://example.com",
                     *       "logo": null,
                     *       "legalForm": "GmbH",
                     *       "managementBody": "Alex Example",
                     *       "salestaxid": null,
                     *       "taxnumber": null,
                     *       "crnumber": null,
                     *       "crcity": null,
                     *       "gln": null,
                     *       "contact": {
                     *         "firstname": "Alex",
                     *         "lastname": "Example"
                     *       },
                     *       "approval": "APPROVED",
                     *       "firstStore": null,
                     *       "storeCount": 0,
                     *       "userCount": 1,
                     *       "lastLogin": null,
                     *       "termsAcceptedAt": null,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "updatedAt": "2026-05-04T09:30:00.000Z",
                     *       "relations": [
                     *         {
                     *           "brand": "default",
                     *           "active": true,
                     *           "erpnumber": "10041",
                     *           "erpusage": "RCSP_GOLD",
                     *           "endOfContract": null,
                     *           "certifiedOn": "2026-05-04",
                     *           "certifiedUntil": "2028-05-04",
                     *           "certificationStatus": "VALID",
                     *           "recertificationRequestedAt": null,
                     *           "accountManager": {
                     *             "id": 3,
                     *             "name": "Sam Example",
                     *             "email": "sam@example.com"
                     *           },
                     *           "channels": [
                     *             {
                     *               "id": 1,
                     *               "name": "Retail"
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Partner"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changePartner: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "phone": "+49 30 23125000",
                 *       "termsAccepted": true
                 *     }
                 */
                "application/json": {
                    /** @description The name that the company trades under */
                    displayname?: string;
                    /** @description The registered name */
                    company?: string | null;
                    address?: {
                        street?: string | null;
                        nr?: string | null;
                        complement?: string | null;
                        zipcode?: string | null;
                        city?: string | null;
                        state?: string | null;
                        /** @example DE */
                        country: string;
                    };
                    phone?: string | null;
                    fax?: string | null;
                    email?: string | null;
                    homepage?: string | null;
                    logo?: string | null;
                    legalForm?: string | null;
                    /** @description Who represents the company */
                    managementBody?: string | null;
                    /** @description The VAT number; in Australia, the ABN */
                    salestaxid?: string | null;
                    taxnumber?: string | null;
                    /** @description The number in the commercial register */
                    crnumber?: string | null;
                    /** @description Where that register is kept */
                    crcity?: string | null;
                    /** @description The GS1 Global Location Number */
                    gln?: string | null;
                    contact?: {
                        /** @enum {string} */
                        salutation?: "EMPTY" | "MR" | "MS";
                        title?: string | null;
                        firstname: string;
                        lastname: string;
                        email?: string | null;
                        phone?: string | null;
                    } | null;
                    /** @description A company's own users must send true to change anything but the logo */
                    termsAccepted?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 41,
                     *       "orgunitID": 41,
                     *       "displayname": "Example Solar",
                     *       "company": "Example Solar GmbH",
                     *       "address": {
                     *         "street": "Musterstraße",
                     *         "nr": "1",
                     *         "complement": null,
                     *         "zipcode": "10115",
                     *         "city": "Berlin",
                     *         "state": null,
                     *         "country": "DE",
                     *         "lat": 52.53,
                     *         "lng": 13.38
                     *       },
                     *       "phone": "+49 30 23125000",
                     *       "fax": null,
                     *       "email": "hello@example.com",
                     *       "homepage": "https://example.com",
                     *       "logo": null,
                     *       "legalForm": "GmbH",
                     *       "managementBody": "Alex Example",
                     *       "salestaxid": null,
                     *       "taxnumber": null,
                     *       "crnumber": null,
                     *       "crcity": null,
                     *       "gln": null,
                     *       "contact": {
                     *         "firstname": "Alex",
                     *         "lastname": "Example"
                     *       },
                     *       "approval": "APPROVED",
                     *       "firstStore": null,
                     *       "storeCount": 0,
                     *       "userCount": 1,
                     *       "lastLogin": null,
                     *       "termsAcceptedAt": null,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "updatedAt": "2026-05-04T09:30:00.000Z",
                     *       "relations": [
                     *         {
                     *           "brand": "default",
                     *           "active": true,
                     *           "erpnumber": "10041",
                     *           "erpusage": "RCSP_GOLD",
                     *           "endOfContract": null,
                     *           "certifiedOn": "2026-05-04",
                     *           "certifiedUntil": "2028-05-04",
                     *           "certificationStatus": "VALID",
                     *           "recertificationRequestedAt": null,
                     *           "accountManager": {
                     *             "id": 3,
                     *             "name": "Sam Example",
                     *             "email": "sam@example.com"
                     *           },
                     *           "channels": [
                     *             {
                     *               "id": 1,
                     *               "name": "Retail"
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Partner"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listChannels: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "PARTNERS_ASC" | "PARTNERS_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 1,
                     *           "brand": "default",
                     *           "name": "Retail",
                     *           "description": null,
                     *           "partnerCount": 2
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["DistributionChannel"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createChannel: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Retail"
                 *     }
                 */
                "application/json": {
                    name: string;
                    description?: string | null;
                    /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                    brand?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "brand": "default",
                     *       "name": "Retail",
                     *       "description": null,
                     *       "partnerCount": 0
                     *     }
                     */
                    "application/json": components["schemas"]["DistributionChannel"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Retail"
                 *     }
                 */
                "application/json": {
                    name?: string;
                    description?: string | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "brand": "default",
                     *       "name": "Retail",
                     *       "description": null,
                     *       "partnerCount": 2
                     *     }
                     */
                    "application/json": components["schemas"]["DistributionChannel"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addPartnersToChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "partnerIDs": [
                 *         41,
                 *         43
                 *       ]
                 *     }
                 */
                "application/json": {
                    partnerIDs: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "brand": "default",
                     *       "name": "Retail",
                     *       "description": null,
                     *       "partnerCount": 2
                     *     }
                     */
                    "application/json": components["schemas"]["DistributionChannel"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removePartnersFromChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "partnerIDs": [
                 *         41,
                 *         43
                 *       ]
                 *     }
                 */
                "application/json": {
                    partnerIDs: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "brand": "default",
                     *       "name": "Retail",
                     *       "description": null,
                     *       "partnerCount": 2
                     *     }
                     */
                    "application/json": components["schemas"]["DistributionChannel"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkSignUp: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "displayname": "Example Solar",
                 *       "address": {
                 *         "street": "Beispielweg",
                 *         "nr": "1",
                 *         "zipcode": "10115",
                 *         "city": "Berlin",
                 *         "country": "DE"
                 *       },
                 *       "phone": "+49 30 23125100"
                 *     }
                 */
                "application/json": {
                    /** @description The name that the company trades under */
                    displayname?: string;
                    /** @description The registered name */
                    company?: string | null;
                    address: {
                        street: string;
                        nr?: string | null;
                        complement?: string | null;
                        zipcode?: string | null;
                        city: string;
                        state?: string | null;
                        /** @example DE */
                        country: string;
                    };
                    phone?: string;
                    fax?: string | null;
                    email?: string | null;
                    homepage?: string | null;
                    legalForm?: string | null;
                    /** @description Who represents the company */
                    managementBody?: string | null;
                    /** @description The VAT number; in Australia, the ABN */
                    salestaxid?: string | null;
                    taxnumber?: string | null;
                    /** @description The number in the commercial register */
                    crnumber?: string | null;
                    /** @description Where that register is kept */
                    crcity?: string | null;
                    /** @description The GS1 Global Location Number */
                    gln?: string | null;
                    contact?: {
                        /** @enum {string} */
                        salutation?: "EMPTY" | "MR" | "MS";
                        title?: string | null;
                        firstname: string;
                        lastname: string;
                        /** @description Gets the code, and becomes the administrator's sign-in */
                        email: string;
                        phone?: string | null;
                    };
                    /** @description For the brand's staff */
                    message?: string | null;
                    /**
                     * @description A language without translations falls back to English.
                     * @default en
                     * @example en
                     */
                    language?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signUp: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "displayname": "Example Solar",
                 *       "address": {
                 *         "street": "Beispielweg",
                 *         "nr": "1",
                 *         "zipcode": "10115",
                 *         "city": "Berlin",
                 *         "country": "DE"
                 *       },
                 *       "phone": "+49 30 23125100",
                 *       "contact": {
                 *         "firstname": "Alex",
                 *         "lastname": "Example",
                 *         "email": "alex@example.com"
                 *       },
                 *       "termsAccepted": true,
                 *       "privacyAccepted": true,
                 *       "captcha": "eyJjaGFsbGVuZ2Ui…"
                 *     }
                 */
                "application/json": {
                    /** @description The name that the company trades under */
                    displayname: string;
                    /** @description The registered name */
                    company?: string | null;
                    address: {
                        street: string;
                        nr?: string | null;
                        complement?: string | null;
                        zipcode?: string | null;
                        city: string;
                        state?: string | null;
                        /** @example DE */
                        country: string;
                    };
                    phone: string;
                    fax?: string | null;
                    email?: string | null;
                    homepage?: string | null;
                    legalForm?: string | null;
                    /** @description Who represents the company */
                    managementBody?: string | null;
                    /** @description The VAT number; in Australia, the ABN */
                    salestaxid?: string | null;
                    taxnumber?: string | null;
                    /** @description The number in the commercial register */
                    crnumber?: string | null;
                    /** @description Where that register is kept */
                    crcity?: string | null;
                    /** @description The GS1 Global Location Number */
                    gln?: string | null;
                    contact: {
                        /** @enum {string} */
                        salutation?: "EMPTY" | "MR" | "MS";
                        title?: string | null;
                        firstname: string;
                        lastname: string;
                        /** @description Gets the code, and becomes the administrator's sign-in */
                        email: string;
                        phone?: string | null;
                    };
                    /** @description For the brand's staff */
                    message?: string | null;
                    /**
                     * @description A language without translations falls back to English.
                     * @default en
                     * @example en
                     */
                    language?: string;
                    /** @enum {boolean} */
                    termsAccepted: true;
                    /** @enum {boolean} */
                    privacyAccepted: true;
                    /** @description ALTCHA: Base64 of the JSON `{ challenge, solution }`. reCAPTCHA v3: the token. Each counts once. */
                    captcha: string;
                };
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "token": "q3Zr…",
                     *       "expiresIn": 1800
                     *     }
                     */
                    "application/json": {
                        /** @description Names this sign-up when it is confirmed */
                        token: string;
                        /** @description Seconds */
                        expiresIn: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    confirmSignUp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "token": "q3Zr…",
                 *       "code": "482913"
                 *     }
                 */
                "application/json": {
                    token: string;
                    code: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "orgunitID": 57,
                     *       "approval": "PENDING"
                     *     }
                     */
                    "application/json": {
                        orgunitID: number;
                        /** @enum {string} */
                        approval: "PENDING";
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    inviteToTakeOver: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "orgunitIDs": [
                 *         42
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description Stores or partners */
                    orgunitIDs: number[];
                    /** @description For a single dealer, in place of the dealer's own address */
                    email?: string;
                    /**
                     * @description Default: the language of each dealer's country
                     * @example en
                     */
                    language?: string;
                    /**
                     * @description Replace invitations that are still open, which ends their links
                     * @default false
                     */
                    resend?: boolean;
                    /**
                     * @description Give the results, but send nothing
                     * @default false
                     */
                    dryRun?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "orgunitID": 42,
                     *           "displayname": "Example Solar",
                     *           "email": "shop@example.com",
                     *           "result": "INVITED"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["TakeOverResult"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkTakeOver: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "token": "q3Zr…"
                 *     }
                 */
                "application/json": {
                    token: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "displayname": "Example Solar",
                     *       "email": "shop@example.com",
                     *       "brand": "default",
                     *       "brandName": "Dealerhub",
                     *       "language": "de",
                     *       "stores": [
                     *         {
                     *           "displayname": "Example Solar",
                     *           "address": "Beispielweg 1, 10115 Berlin"
                     *         }
                     *       ],
                     *       "storeCount": 1,
                     *       "links": {
                     *         "privacy": "https://example.com/privacy",
                     *         "terms": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["TakeOverOffer"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    acceptTakeOver: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "token": "q3Zr…",
                 *       "firstname": "Alex",
                 *       "lastname": "Example",
                 *       "password": "Four-classes-8",
                 *       "termsAccepted": true
                 *     }
                 */
                "application/json": {
                    token: string;
                    firstname: string;
                    lastname: string;
                    /** @description At least 8 characters, with a capital, a small letter, a digit and another sign */
                    password: string;
                    /**
                     * @description Default: the language of the invitation
                     * @example en
                     */
                    language?: string;
                    /** @enum {boolean} */
                    termsAccepted: true;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "username": "shop@example.com"
                     *     }
                     */
                    "application/json": {
                        username: string;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listApprovals: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "SUBMITTED_ASC" | "SUBMITTED_DESC" | "NAME_ASC" | "NAME_DESC" | "CITY_ASC" | "CITY_DESC" | "DECIDED_ASC" | "DECIDED_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description Default: all of the caller's brands */
                brand?: string;
                status?: ("PENDING" | "APPROVED" | "REJECTED")[];
                kind?: "PARTNER" | "STORE";
                /** @example DE */
                country?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "orgunitID": 57,
                     *           "kind": "PARTNER",
                     *           "brand": "default",
                     *           "displayname": "Example Solar",
                     *           "city": "Berlin",
                     *           "country": "DE",
                     *           "contact": {
                     *             "firstname": "Alex",
                     *             "lastname": "Example",
                     *             "email": "alex@example.com",
                     *             "emailVerified": true,
                     *             "phone": "+49 30 23125100",
                     *             "language": "de"
                     *           },
                     *           "message": null,
                     *           "hasPin": null,
                     *           "submittedAt": "2026-05-04T09:30:00.000Z",
                     *           "accepted": {
                     *             "privacyUrl": "https://example.com/privacy",
                     *             "termsUrl": "https://example.com/terms",
                     *             "termsVersion": 1
                     *           },
                     *           "status": "PENDING",
                     *           "decidedAt": null,
                     *           "decidedBy": null,
                     *           "reason": null,
                     *           "mergedInto": null,
                     *           "access": null
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Approval"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getApproval: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                orgunitID: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "orgunitID": 57,
                     *       "kind": "PARTNER",
                     *       "brand": "default",
                     *       "displayname": "Example Solar",
                     *       "city": "Berlin",
                     *       "country": "DE",
                     *       "contact": {
                     *         "firstname": "Alex",
                     *         "lastname": "Example",
                     *         "email": "alex@example.com",
                     *         "emailVerified": true,
                     *         "phone": "+49 30 23125100",
                     *         "language": "de"
                     *       },
                     *       "message": null,
                     *       "hasPin": null,
                     *       "submittedAt": "2026-05-04T09:30:00.000Z",
                     *       "accepted": {
                     *         "privacyUrl": "https://example.com/privacy",
                     *         "termsUrl": "https://example.com/terms",
                     *         "termsVersion": 1
                     *       },
                     *       "status": "PENDING",
                     *       "decidedAt": null,
                     *       "decidedBy": null,
                     *       "reason": null,
                     *       "mergedInto": null,
                     *       "access": null,
                     *       "orgunit": {
                     *         "orgunitID": 57,
                     *         "kind": "PARTNER",
                     *         "displayname": "Example Solar",
                     *         "address": {
                     *           "street": "Beispielweg",
                     *           "nr": "1",
                     *           "zipcode": "10115",
                     *           "city": "Berlin",
                     *           "country": "DE",
                     *           "lat": 52.53,
                     *           "lng": 13.38
                     *         },
                     *         "email": "shop@example.com",
                     *         "phone": "+49 30 23125100",
                     *         "homepage": "https://example.com",
                     *         "description": null,
                     *         "erpnumber": null,
                     *         "leadCount": 0,
                     *         "partner": {
                     *           "id": 57,
                     *           "displayname": "Example Solar",
                     *           "company": "Example Solar GmbH",
                     *           "legalForm": "GmbH",
                     *           "managementBody": null,
                     *           "salestaxid": null,
                     *           "taxnumber": null,
                     *           "crnumber": null,
                     *           "crcity": null,
                     *           "tier": null,
                     *           "active": true,
                     *           "storeCount": 0,
                     *           "userCount": 0
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["ApprovalDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listApprovalMatches: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                orgunitID: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "orgunitID": 42,
                     *           "kind": "STORE",
                     *           "displayname": "Example Solar",
                     *           "address": {
                     *             "street": "Beispielweg",
                     *             "nr": "1",
                     *             "zipcode": "10115",
                     *             "city": "Berlin",
                     *             "country": "DE",
                     *             "lat": 52.53,
                     *             "lng": 13.38
                     *           },
                     *           "email": "shop@example.com",
                     *           "phone": "+49 30 23125100",
                     *           "homepage": "https://example.com",
                     *           "description": null,
                     *           "erpnumber": "DE-1001",
                     *           "leadCount": 3,
                     *           "partner": {
                     *             "id": 41,
                     *             "displayname": "Example Solar",
                     *             "company": "Example Solar GmbH",
                     *             "legalForm": "GmbH",
                     *             "managementBody": null,
                     *             "salestaxid": null,
                     *             "taxnumber": null,
                     *             "crnumber": null,
                     *             "crcity": null,
                     *             "tier": null,
                     *             "active": true,
                     *             "storeCount": 1,
                     *             "userCount": 0
                     *           },
                     *           "reasons": [
                     *             "PHONE",
                     *             "ADDRESS",
                     *             "NAME"
                     *           ],
                     *           "distance": 0.4
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ApprovalMatch"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    approveNewcomer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                orgunitID: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "tier": "RCSP_SILVER"
                 *     }
                 */
                "application/json": {
                    /** @description A tier's code. Needs `partners.manage`. Default: the company keeps its tier. */
                    tier?: string | null;
                    /** @description An approved store or partner of the brand, which is kept */
                    mergeInto?: number | null;
                    /** @description Make the contact the company's administrator. Default: true, but a merge into a company that has users must state it. */
                    giveAccess?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "orgunitID": 57,
                     *       "kind": "PARTNER",
                     *       "brand": "default",
                     *       "displayname": "Example Solar",
                     *       "city": "Berlin",
                     *       "country": "DE",
                     *       "contact": {
                     *         "firstname": "Alex",
                     *         "lastname": "Example",
                     *         "email": "alex@example.com",
                     *         "emailVerified": true,
                     *         "phone": "+49 30 23125100",
                     *         "language": "de"
                     *       },
                     *       "message": null,
                     *       "hasPin": null,
                     *       "submittedAt": "2026-05-04T09:30:00.000Z",
                     *       "accepted": {
                     *         "privacyUrl": "https://example.com/privacy",
                     *         "termsUrl": "https://example.com/terms",
                     *         "termsVersion": 1
                     *       },
                     *       "status": "APPROVED",
                     *       "decidedAt": "2026-05-05T08:00:00.000Z",
                     *       "decidedBy": {
                     *         "id": 3,
                     *         "name": "Kim Example"
                     *       },
                     *       "reason": null,
                     *       "mergedInto": null,
                     *       "access": "INVITED",
                     *       "orgunit": {
                     *         "orgunitID": 57,
                     *         "kind": "PARTNER",
                     *         "displayname": "Example Solar",
                     *         "address": {
                     *           "street": "Beispielweg",
                     *           "nr": "1",
                     *           "zipcode": "10115",
                     *           "city": "Berlin",
                     *           "country": "DE",
                     *           "lat": 52.53,
                     *           "lng": 13.38
                     *         },
                     *         "email": "shop@example.com",
                     *         "phone": "+49 30 23125100",
                     *         "homepage": "https://example.com",
                     *         "description": null,
                     *         "erpnumber": null,
                     *         "leadCount": 0,
                     *         "partner": {
                     *           "id": 57,
                     *           "displayname": "Example Solar",
                     *           "company": "Example Solar GmbH",
                     *           "legalForm": "GmbH",
                     *           "managementBody": null,
                     *           "salestaxid": null,
                     *           "taxnumber": null,
                     *           "crnumber": null,
                     *           "crcity": null,
                     *           "tier": null,
                     *           "active": true,
                     *           "storeCount": 0,
                     *           "userCount": 0
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["ApprovalDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rejectNewcomer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                orgunitID: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "We do not supply your region yet."
                 *     }
                 */
                "application/json": {
                    /** @description Mailed to the contact */
                    reason: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "orgunitID": 57,
                     *       "kind": "PARTNER",
                     *       "brand": "default",
                     *       "displayname": "Example Solar",
                     *       "city": "Berlin",
                     *       "country": "DE",
                     *       "contact": {
                     *         "firstname": "Alex",
                     *         "lastname": "Example",
                     *         "email": "alex@example.com",
                     *         "emailVerified": true,
                     *         "phone": "+49 30 23125100",
                     *         "language": "de"
                     *       },
                     *       "message": null,
                     *       "hasPin": null,
                     *       "submittedAt": "2026-05-04T09:30:00.000Z",
                     *       "accepted": {
                     *         "privacyUrl": "https://example.com/privacy",
                     *         "termsUrl": "https://example.com/terms",
                     *         "termsVersion": 1
                     *       },
                     *       "status": "REJECTED",
                     *       "decidedAt": "2026-05-05T08:00:00.000Z",
                     *       "decidedBy": {
                     *         "id": 3,
                     *         "name": "Kim Example"
                     *       },
                     *       "reason": "We do not supply your region yet.",
                     *       "mergedInto": null,
                     *       "access": null,
                     *       "orgunit": {
                     *         "orgunitID": 57,
                     *         "kind": "PARTNER",
                     *         "displayname": "Example Solar",
                     *         "address": {
                     *           "street": "Beispielweg",
                     *           "nr": "1",
                     *           "zipcode": "10115",
                     *           "city": "Berlin",
                     *           "country": "DE",
                     *           "lat": 52.53,
                     *           "lng": 13.38
                     *         },
                     *         "email": "shop@example.com",
                     *         "phone": "+49 30 23125100",
                     *         "homepage": "https://example.com",
                     *         "description": null,
                     *         "erpnumber": null,
                     *         "leadCount": 0,
                     *         "partner": {
                     *           "id": 57,
                     *           "displayname": "Example Solar",
                     *           "company": "Example Solar GmbH",
                     *           "legalForm": "GmbH",
                     *           "managementBody": null,
                     *           "salestaxid": null,
                     *           "taxnumber": null,
                     *           "crnumber": null,
                     *           "crcity": null,
                     *           "tier": null,
                     *           "active": true,
                     *           "storeCount": 0,
                     *           "userCount": 0
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["ApprovalDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStores: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words of the name and address, or a whole ERP number or id */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "COMPANY_ASC" | "COMPANY_DESC" | "STREET_ASC" | "STREET_DESC" | "ZIPCODE_ASC" | "ZIPCODE_DESC" | "CITY_ASC" | "CITY_DESC" | "DISTANCE_ASC" | "DISTANCE_DESC" | "ID_ASC" | "ID_DESC" | "ERP_NUMBER_ASC" | "ERP_NUMBER_DESC" | "ERP_USAGE_ASC" | "ERP_USAGE_DESC" | "CONTRACT_END_ASC" | "CONTRACT_END_DESC" | "CREATED_ASC" | "CREATED_DESC" | "LAST_LOGIN_ASC" | "LAST_LOGIN_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: the caller's default brand. */
                brand?: string;
                partnerID?: number;
                countries?: string[];
                /** @description `lat,lng,radius` in km. The order `DISTANCE` needs it. */
                near?: string;
                tier?: string[];
                /** @description For staff: of partners in any of these distribution channels */
                channelID?: number[];
                /** @description Any of these, or of those below them */
                categories?: string[];
                /** @description All of these */
                services?: string[];
                source?: ("IMPORT" | "SELF_REGISTRATION" | "PORTAL" | "DEMO")[];
                approval?: ("PENDING" | "APPROVED" | "REJECTED")[];
                precision?: ("exact" | "address" | "street" | "postcode" | "city" | "approximate" | "none")[];
                listed?: boolean;
                /** @description Hidden by the brand's staff, or dropped from its store list */
                hidden?: boolean;
                visible?: boolean;
                /** @description Whether the partner's relation with the brand is active */
                active?: boolean;
                contractEndsTo?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 42,
                     *           "orgunitID": 42,
                     *           "displayname": "Example Solar",
                     *           "brand": "default",
                     *           "erpnumber": "D-1001",
                     *           "partner": {
                     *             "id": 41,
                     *             "name": "Example Solar"
                     *           },
                     *           "address": {
                     *             "street": "Beispielweg",
                     *             "nr": "1",
                     *             "complement": null,
                     *             "zipcode": "10115",
                     *             "city": "Berlin",
                     *             "state": null,
                     *             "country": "DE",
                     *             "lat": 52.532,
                     *             "lng": 13.386
                     *           },
                     *           "precision": "exact",
                     *           "timeZone": "Europe/Berlin",
                     *           "distance": null,
                     *           "phone": "+49 30 23125000",
                     *           "email": "shop@example.com",
                     *           "homepage": "https://example.com",
                     *           "description": null,
                     *           "image": null,
                     *           "categories": [
                     *             "ELECTRO"
                     *           ],
                     *           "services": [
                     *             "DELIVERYSERVICE"
                     *           ],
                     *           "openingtimes": [
                     *             {
                     *               "dayOfWeek": 1,
                     *               "openingHour": 9,
                     *               "openingMinutes": 0,
                     *               "closingHour": 18,
                     *               "closingMinutes": 30
                     *             }
                     *           ],
                     *           "closedDates": [
                     *             "12-25"
                     *           ],
                     *           "hoursNote": null,
                     *           "visible": true,
                     *           "hidden": false,
                     *           "listed": true,
                     *           "failedRules": [],
                     *           "approval": "APPROVED",
                     *           "source": "PORTAL",
                     *           "shared": false,
                     *           "erpusage": "RCSP_GOLD",
                     *           "endOfContract": "2027-12-31",
                     *           "lastLogin": null,
                     *           "leadCount": 3,
                     *           "createdAt": "2026-05-04T09:30:00.000Z",
                     *           "updatedAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Store"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addStore: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "displayname": "Example Solar",
                 *       "address": {
                 *         "street": "Beispielweg",
                 *         "nr": "1",
                 *         "zipcode": "10115",
                 *         "city": "Berlin",
                 *         "country": "DE"
                 *       }
                 *     }
                 */
                "application/json": {
                    displayname: string;
                    address: {
                        street?: string | null;
                        nr?: string | null;
                        complement?: string | null;
                        zipcode?: string | null;
                        city?: string | null;
                        state?: string | null;
                        /** @example DE */
                        country: string;
                        /** @description With `lng`, an exact pin. Null places the store by its address. */
                        lat?: number | null;
                        lng?: number | null;
                    };
                    phone?: string | null;
                    email?: string | null;
                    homepage?: string | null;
                    description?: string | null;
                    /** @description A url from `POST /v1/images`, or a web address */
                    image?: string | null;
                    /** @description Codes from `/v1/utils/categories` */
                    categories?: string[];
                    /** @description Codes from `/v1/utils/services` */
                    services?: string[];
                    openingtimes?: components["schemas"]["OpeningTimeInput"][];
                    closedDates?: string[];
                    hoursNote?: string | null;
                    visible?: boolean;
                    productIDs?: number[];
                    classOfGoodsIDs?: number[];
                    /** @description Needs `stores.manage` */
                    erpnumber?: string | null;
                    /** @description Default: the caller's company; for staff, a new partner of the store's name */
                    partnerID?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 42,
                     *       "orgunitID": 42,
                     *       "displayname": "Example Solar",
                     *       "brand": "default",
                     *       "erpnumber": "D-1001",
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "address": {
                     *         "street": "Beispielweg",
                     *         "nr": "1",
                     *         "complement": null,
                     *         "zipcode": "10115",
                     *         "city": "Berlin",
                     *         "state": null,
                     *         "country": "DE",
                     *         "lat": 52.532,
                     *         "lng": 13.386
                     *       },
                     *       "precision": "exact",
                     *       "timeZone": "Europe/Berlin",
                     *       "distance": null,
                     *       "phone": "+49 30 23125000",
                     *       "email": "shop@example.com",
                     *       "homepage": "https://example.com",
                     *       "description": null,
                     *       "image": null,
                     *       "categories": [
                     *         "ELECTRO"
                     *       ],
                     *       "services": [
                     *         "DELIVERYSERVICE"
                     *       ],
                     *       "openingtimes": [
                     *         {
                     *           "dayOfWeek": 1,
                     *           "openingHour": 9,
                     *           "openingMinutes": 0,
                     *           "closingHour": 18,
                     *           "closingMinutes": 30
                     *         }
                     *       ],
                     *       "closedDates": [
                     *         "12-25"
                     *       ],
                     *       "hoursNote": null,
                     *       "visible": true,
                     *       "hidden": false,
                     *       "listed": true,
                     *       "failedRules": [],
                     *       "approval": "APPROVED",
                     *       "source": "PORTAL",
                     *       "shared": false,
                     *       "erpusage": "RCSP_GOLD",
                     *       "endOfContract": "2027-12-31",
                     *       "lastLogin": null,
                     *       "leadCount": 3,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "updatedAt": "2026-05-04T09:30:00.000Z",
                     *       "productIDs": [
                     *         7
                     *       ],
                     *       "classOfGoodsIDs": [],
                     *       "products": [
                     *         {
                     *           "id": 7,
                     *           "name": "Kettle One"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["StoreWithGoods"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStorePins: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand. */
                brand?: string;
                /** @description Words of the name and address, or a whole ERP number or id */
                q?: string;
                partnerID?: number;
                countries?: string[];
                /** @description `lat,lng,radius` in km. The order `DISTANCE` needs it. */
                near?: string;
                tier?: string[];
                /** @description For staff: of partners in any of these distribution channels */
                channelID?: number[];
                /** @description Any of these, or of those below them */
                categories?: string[];
                /** @description All of these */
                services?: string[];
                source?: ("IMPORT" | "SELF_REGISTRATION" | "PORTAL" | "DEMO")[];
                approval?: ("PENDING" | "APPROVED" | "REJECTED")[];
                precision?: ("exact" | "address" | "street" | "postcode" | "city" | "approximate" | "none")[];
                listed?: boolean;
                /** @description Hidden by the brand's staff, or dropped from its store list */
                hidden?: boolean;
                visible?: boolean;
                /** @description Whether the partner's relation with the brand is active */
                active?: boolean;
                contractEndsTo?: string;
                /** @description `west,south,east,north`; west is greater than east across the antimeridian */
                viewport?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "lat": 52.532,
                     *           "lng": 13.386,
                     *           "count": 1,
                     *           "storeID": 42
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["StorePin"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    countStores: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand. */
                brand?: string;
                /** @description Words of the name and address, or a whole ERP number or id */
                q?: string;
                partnerID?: number;
                countries?: string[];
                /** @description `lat,lng,radius` in km. The order `DISTANCE` needs it. */
                near?: string;
                tier?: string[];
                /** @description For staff: of partners in any of these distribution channels */
                channelID?: number[];
                /** @description Any of these, or of those below them */
                categories?: string[];
                /** @description All of these */
                services?: string[];
                source?: ("IMPORT" | "SELF_REGISTRATION" | "PORTAL" | "DEMO")[];
                approval?: ("PENDING" | "APPROVED" | "REJECTED")[];
                precision?: ("exact" | "address" | "street" | "postcode" | "city" | "approximate" | "none")[];
                listed?: boolean;
                /** @description Hidden by the brand's staff, or dropped from its store list */
                hidden?: boolean;
                visible?: boolean;
                /** @description Whether the partner's relation with the brand is active */
                active?: boolean;
                contractEndsTo?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "country": "DE",
                     *           "total": 420,
                     *           "listed": 398,
                     *           "byPostcode": 31,
                     *           "byTown": 12,
                     *           "withoutPin": 2
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["StoreCount"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStoreRecord: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the first of the caller's that has the store. */
                brand?: string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 42,
                     *       "orgunitID": 42,
                     *       "displayname": "Example Solar",
                     *       "brand": "default",
                     *       "erpnumber": "D-1001",
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "address": {
                     *         "street": "Beispielweg",
                     *         "nr": "1",
                     *         "complement": null,
                     *         "zipcode": "10115",
                     *         "city": "Berlin",
                     *         "state": null,
                     *         "country": "DE",
                     *         "lat": 52.532,
                     *         "lng": 13.386
                     *       },
                     *       "precision": "exact",
                     *       "timeZone": "Europe/Berlin",
                     *       "distance": null,
                     *       "phone": "+49 30 23125000",
                     *       "email": "shop@example.com",
                     *       "homepage": "https://example.com",
                     *       "description": null,
                     *       "image": null,
                     *       "categories": [
                     *         "ELECTRO"
                     *       ],
                     *       "services": [
                     *         "DELIVERYSERVICE"
                     *       ],
                     *       "openingtimes": [
                     *         {
                     *           "dayOfWeek": 1,
                     *           "openingHour": 9,
                     *           "openingMinutes": 0,
                     *           "closingHour": 18,
                     *           "closingMinutes": 30
                     *         }
                     *       ],
                     *       "closedDates": [
                     *         "12-25"
                     *       ],
                     *       "hoursNote": null,
                     *       "visible": true,
                     *       "hidden": false,
                     *       "listed": true,
                     *       "failedRules": [],
                     *       "approval": "APPROVED",
                     *       "source": "PORTAL",
                     *       "shared": false,
                     *       "erpusage": "RCSP_GOLD",
                     *       "endOfContract": "2027-12-31",
                     *       "lastLogin": null,
                     *       "leadCount": 3,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "updatedAt": "2026-05-04T09:30:00.000Z",
                     *       "productIDs": [
                     *         7
                     *       ],
                     *       "classOfGoodsIDs": [],
                     *       "products": [
                     *         {
                     *           "id": 7,
                     *           "name": "Kettle One"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["StoreWithGoods"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteStore: {
        parameters: {
            query?: {
                /** @description Another store of the same partner, which takes over the store's leads */
                moveLeadsToID?: number;
                /** @description Delete the leads too. Needs `leads.write`. */
                deleteLeads?: boolean;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeStore: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the first of the caller's that has the store. */
                brand?: string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "address": {
                 *         "lat": 52.532,
                 *         "lng": 13.386
                 *       },
                 *       "visible": true
                 *     }
                 */
                "application/json": {
                    displayname?: string;
                    address?: {
                        street?: string | null;
                        nr?: string | null;
                        complement?: string | null;
                        zipcode?: string | null;
                        city?: string | null;
                        state?: string | null;
                        /** @example DE */
                        country?: string;
                        /** @description With `lng`, an exact pin. Null places the store by its address. */
                        lat?: number | null;
                        lng?: number | null;
                    };
                    phone?: string | null;
                    email?: string | null;
                    homepage?: string | null;
                    description?: string | null;
                    /** @description A url from `POST /v1/images`, or a web address */
                    image?: string | null;
                    /** @description Codes from `/v1/utils/categories` */
                    categories?: string[];
                    /** @description Codes from `/v1/utils/services` */
                    services?: string[];
                    openingtimes?: components["schemas"]["OpeningTimeInput"][];
                    closedDates?: string[];
                    hoursNote?: string | null;
                    visible?: boolean;
                    productIDs?: number[];
                    classOfGoodsIDs?: number[];
                    /** @description Needs `stores.manage` */
                    erpnumber?: string | null;
                    /** @description Changing it needs `stores.manage`. The leads go with the store. */
                    partnerID?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 42,
                     *       "orgunitID": 42,
                     *       "displayname": "Example Solar",
                     *       "brand": "default",
                     *       "erpnumber": "D-1001",
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "address": {
                     *         "street": "Beispielweg",
                     *         "nr": "1",
                     *         "complement": null,
                     *         "zipcode": "10115",
                     *         "city": "Berlin",
                     *         "state": null,
                     *         "country": "DE",
                     *         "lat": 52.532,
                     *         "lng": 13.386
                     *       },
                     *       "precision": "exact",
                     *       "timeZone": "Europe/Berlin",
                     *       "distance": null,
                     *       "phone": "+49 30 23125000",
                     *       "email": "shop@example.com",
                     *       "homepage": "https://example.com",
                     *       "description": null,
                     *       "image": null,
                     *       "categories": [
                     *         "ELECTRO"
                     *       ],
                     *       "services": [
                     *         "DELIVERYSERVICE"
                     *       ],
                     *       "openingtimes": [
                     *         {
                     *           "dayOfWeek": 1,
                     *           "openingHour": 9,
                     *           "openingMinutes": 0,
                     *           "closingHour": 18,
                     *           "closingMinutes": 30
                     *         }
                     *       ],
                     *       "closedDates": [
                     *         "12-25"
                     *       ],
                     *       "hoursNote": null,
                     *       "visible": true,
                     *       "hidden": false,
                     *       "listed": true,
                     *       "failedRules": [],
                     *       "approval": "APPROVED",
                     *       "source": "PORTAL",
                     *       "shared": false,
                     *       "erpusage": "RCSP_GOLD",
                     *       "endOfContract": "2027-12-31",
                     *       "lastLogin": null,
                     *       "leadCount": 3,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "updatedAt": "2026-05-04T09:30:00.000Z",
                     *       "productIDs": [
                     *         7
                     *       ],
                     *       "classOfGoodsIDs": [],
                     *       "products": [
                     *         {
                     *           "id": 7,
                     *           "name": "Kettle One"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["StoreWithGoods"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStoreListings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "brand": {
                     *             "slug": "default",
                     *             "name": "Dealerhub"
                     *           },
                     *           "listed": false,
                     *           "checks": [
                     *             {
                     *               "rule": "VISIBLE",
                     *               "passed": false,
                     *               "until": null
                     *             },
                     *             {
                     *               "rule": "CONTRACT",
                     *               "passed": true,
                     *               "until": "2027-12-31T23:00:00.000Z"
                     *             }
                     *           ],
                     *           "accountManager": {
                     *             "name": "Alex Example",
                     *             "email": "alex@example.com"
                     *           }
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["StoreListing"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    hideStores: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         42,
                 *         44
                 *       ]
                 *     }
                 */
                "application/json": {
                    ids: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    restoreStores: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         42,
                 *         44
                 *       ]
                 *     }
                 */
                "application/json": {
                    ids: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    mergeStores: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "keepID": 42,
                 *       "ids": [
                 *         44
                 *       ]
                 *     }
                 */
                "application/json": {
                    keepID: number;
                    /** @description The others */
                    ids: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteStores: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         44,
                 *         46
                 *       ],
                 *       "moveLeadsToID": 42
                 *     }
                 */
                "application/json": {
                    ids: number[];
                    /** @description Another store of the same partner, which takes over the store's leads */
                    moveLeadsToID?: number;
                    /** @description Delete the leads too. Needs `leads.write`. */
                    deleteLeads?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStorePlacements: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand. */
                brand?: string;
                offset?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 3,
                     *           "country": "DE",
                     *           "total": 420,
                     *           "done": 0,
                     *           "moved": 0,
                     *           "failed": 0,
                     *           "createdAt": "2026-05-04T09:30:00.000Z",
                     *           "finishedAt": null
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["StorePlacement"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    placeStoresAgain: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "country": "DE"
                 *     }
                 */
                "application/json": {
                    country?: string | null;
                };
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 3,
                     *       "country": "DE",
                     *       "total": 420,
                     *       "done": 0,
                     *       "moved": 0,
                     *       "failed": 0,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "finishedAt": null
                     *     }
                     */
                    "application/json": components["schemas"]["StorePlacement"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPostcodeTables: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "country": "DE",
                     *           "postcodes": 8172,
                     *           "loadedAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["PostcodeTable"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    uploadPostcodes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /** @example (the file) */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "countries": [
                     *         {
                     *           "country": "DE",
                     *           "postcodes": 8172,
                     *           "rows": 16477
                     *         }
                     *       ],
                     *       "skipped": 0,
                     *       "faults": []
                     *     }
                     */
                    "application/json": components["schemas"]["PostcodeReport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    downloadPostcodes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "country": "DE"
                 *     }
                 */
                "application/json": {
                    /** @example DE */
                    country: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "countries": [
                     *         {
                     *           "country": "DE",
                     *           "postcodes": 8172,
                     *           "rows": 16477
                     *         }
                     *       ],
                     *       "skipped": 0,
                     *       "faults": []
                     *     }
                     */
                    "application/json": components["schemas"]["PostcodeReport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLeads: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "CREATED_ASC" | "CREATED_DESC" | "UPDATED_ASC" | "UPDATED_DESC" | "NAME_ASC" | "NAME_DESC" | "STATUS_ASC" | "STATUS_DESC" | "STORE_ASC" | "STORE_DESC" | "RESPONSE_TIME_ASC" | "RESPONSE_TIME_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: all of the caller's brands. */
                brand?: string;
                status?: ("NEW" | "CONTACTED" | "WON" | "LOST")[];
                answered?: boolean;
                partnerID?: number;
                storeID?: number;
                assigneeID?: number;
                assigned?: boolean;
                /**
                 * @description The store's country
                 * @example DE
                 */
                country?: string;
                /** @description The first day of arrival, in UTC */
                from?: string;
                /** @description The last day of arrival, in UTC */
                to?: string;
                /** @description Created or changed at this instant or later */
                updatedSince?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 1,
                     *           "version": 3,
                     *           "createdAt": "2026-05-04T09:30:00.000Z",
                     *           "updatedAt": "2026-05-05T08:20:00.000Z",
                     *           "status": "CONTACTED",
                     *           "salutation": "EMPTY",
                     *           "firstname": "Alex",
                     *           "lastname": "Example",
                     *           "email": "alex@example.com",
                     *           "phone": null,
                     *           "language": "en",
                     *           "message": "Could you call me about a quote?",
                     *           "brand": "default",
                     *           "store": {
                     *             "id": 42,
                     *             "name": "Example Solar",
                     *             "city": "Berlin",
                     *             "country": "DE"
                     *           },
                     *           "partner": {
                     *             "id": 41,
                     *             "name": "Example Solar"
                     *           },
                     *           "product": null,
                     *           "assignee": {
                     *             "id": 7,
                     *             "name": "Sam Example"
                     *           },
                     *           "respondedAt": "2026-05-04T10:00:00.000Z",
                     *           "responseSeconds": 1800,
                     *           "remindedAt": null,
                     *           "privacyAcceptedAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Lead"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    summarizeLeads: {
        parameters: {
            query?: {
                /** @description Words that must all occur */
                q?: string;
                /** @description A brand's slug. Default: all of the caller's brands. */
                brand?: string;
                status?: ("NEW" | "CONTACTED" | "WON" | "LOST")[];
                answered?: boolean;
                partnerID?: number;
                storeID?: number;
                assigneeID?: number;
                assigned?: boolean;
                /**
                 * @description The store's country
                 * @example DE
                 */
                country?: string;
                /** @description The first day of arrival, in UTC */
                from?: string;
                /** @description The last day of arrival, in UTC */
                to?: string;
                /** @description Created or changed at this instant or later */
                updatedSince?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "total": 40,
                     *       "byStatus": {
                     *         "NEW": 4,
                     *         "CONTACTED": 16,
                     *         "WON": 12,
                     *         "LOST": 8
                     *       },
                     *       "answered": 36,
                     *       "answeredShare": 0.9,
                     *       "medianResponseSeconds": 7200
                     *     }
                     */
                    "application/json": components["schemas"]["LeadSummary"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLead: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "version": 3,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "updatedAt": "2026-05-05T08:20:00.000Z",
                     *       "status": "CONTACTED",
                     *       "salutation": "EMPTY",
                     *       "firstname": "Alex",
                     *       "lastname": "Example",
                     *       "email": "alex@example.com",
                     *       "phone": null,
                     *       "language": "en",
                     *       "message": "Could you call me about a quote?",
                     *       "brand": "default",
                     *       "store": {
                     *         "id": 42,
                     *         "name": "Example Solar",
                     *         "city": "Berlin",
                     *         "country": "DE"
                     *       },
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "product": null,
                     *       "assignee": {
                     *         "id": 7,
                     *         "name": "Sam Example"
                     *       },
                     *       "respondedAt": "2026-05-04T10:00:00.000Z",
                     *       "responseSeconds": 1800,
                     *       "remindedAt": null,
                     *       "privacyAcceptedAt": "2026-05-04T09:30:00.000Z",
                     *       "messages": [
                     *         {
                     *           "id": 1,
                     *           "kind": "REPLY",
                     *           "text": "Gladly. Does tomorrow at ten suit you?",
                     *           "author": {
                     *             "id": 7,
                     *             "name": "Sam Example"
                     *           },
                     *           "createdAt": "2026-05-04T10:00:00.000Z"
                     *         },
                     *         {
                     *           "id": 2,
                     *           "kind": "NOTE",
                     *           "text": "Has a flat roof.",
                     *           "author": {
                     *             "id": 7,
                     *             "name": "Sam Example"
                     *           },
                     *           "createdAt": "2026-05-05T08:20:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["LeadDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeLead: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "status": "CONTACTED",
                 *       "assigneeID": 7
                 *     }
                 */
                "application/json": {
                    /** @enum {string} */
                    status?: "NEW" | "CONTACTED" | "WON" | "LOST";
                    /** @description One of `GET /v1/leads/{id}/assignees` */
                    assigneeID?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "version": 3,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "updatedAt": "2026-05-05T08:20:00.000Z",
                     *       "status": "CONTACTED",
                     *       "salutation": "EMPTY",
                     *       "firstname": "Alex",
                     *       "lastname": "Example",
                     *       "email": "alex@example.com",
                     *       "phone": null,
                     *       "language": "en",
                     *       "message": "Could you call me about a quote?",
                     *       "brand": "default",
                     *       "store": {
                     *         "id": 42,
                     *         "name": "Example Solar",
                     *         "city": "Berlin",
                     *         "country": "DE"
                     *       },
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "product": null,
                     *       "assignee": {
                     *         "id": 7,
                     *         "name": "Sam Example"
                     *       },
                     *       "respondedAt": "2026-05-04T10:00:00.000Z",
                     *       "responseSeconds": 1800,
                     *       "remindedAt": null,
                     *       "privacyAcceptedAt": "2026-05-04T09:30:00.000Z",
                     *       "messages": [
                     *         {
                     *           "id": 1,
                     *           "kind": "REPLY",
                     *           "text": "Gladly. Does tomorrow at ten suit you?",
                     *           "author": {
                     *             "id": 7,
                     *             "name": "Sam Example"
                     *           },
                     *           "createdAt": "2026-05-04T10:00:00.000Z"
                     *         },
                     *         {
                     *           "id": 2,
                     *           "kind": "NOTE",
                     *           "text": "Has a flat roof.",
                     *           "author": {
                     *             "id": 7,
                     *             "name": "Sam Example"
                     *           },
                     *           "createdAt": "2026-05-05T08:20:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["LeadDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLeadAssignees: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 7,
                     *           "name": "Sam Example"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: {
                            id: number;
                            name: string;
                        }[];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replyToLead: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "Gladly. Does tomorrow at ten suit you?"
                 *     }
                 */
                "application/json": {
                    text: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "version": 3,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "updatedAt": "2026-05-05T08:20:00.000Z",
                     *       "status": "CONTACTED",
                     *       "salutation": "EMPTY",
                     *       "firstname": "Alex",
                     *       "lastname": "Example",
                     *       "email": "alex@example.com",
                     *       "phone": null,
                     *       "language": "en",
                     *       "message": "Could you call me about a quote?",
                     *       "brand": "default",
                     *       "store": {
                     *         "id": 42,
                     *         "name": "Example Solar",
                     *         "city": "Berlin",
                     *         "country": "DE"
                     *       },
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "product": null,
                     *       "assignee": {
                     *         "id": 7,
                     *         "name": "Sam Example"
                     *       },
                     *       "respondedAt": "2026-05-04T10:00:00.000Z",
                     *       "responseSeconds": 1800,
                     *       "remindedAt": null,
                     *       "privacyAcceptedAt": "2026-05-04T09:30:00.000Z",
                     *       "messages": [
                     *         {
                     *           "id": 1,
                     *           "kind": "REPLY",
                     *           "text": "Gladly. Does tomorrow at ten suit you?",
                     *           "author": {
                     *             "id": 7,
                     *             "name": "Sam Example"
                     *           },
                     *           "createdAt": "2026-05-04T10:00:00.000Z"
                     *         },
                     *         {
                     *           "id": 2,
                     *           "kind": "NOTE",
                     *           "text": "Has a flat roof.",
                     *           "author": {
                     *             "id": 7,
                     *             "name": "Sam Example"
                     *           },
                     *           "createdAt": "2026-05-05T08:20:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["LeadDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addLeadNote: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "Has a flat roof."
                 *     }
                 */
                "application/json": {
                    text: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "version": 3,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "updatedAt": "2026-05-05T08:20:00.000Z",
                     *       "status": "CONTACTED",
                     *       "salutation": "EMPTY",
                     *       "firstname": "Alex",
                     *       "lastname": "Example",
                     *       "email": "alex@example.com",
                     *       "phone": null,
                     *       "language": "en",
                     *       "message": "Could you call me about a quote?",
                     *       "brand": "default",
                     *       "store": {
                     *         "id": 42,
                     *         "name": "Example Solar",
                     *         "city": "Berlin",
                     *         "country": "DE"
                     *       },
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "product": null,
                     *       "assignee": {
                     *         "id": 7,
                     *         "name": "Sam Example"
                     *       },
                     *       "respondedAt": "2026-05-04T10:00:00.000Z",
                     *       "responseSeconds": 1800,
                     *       "remindedAt": null,
                     *       "privacyAcceptedAt": "2026-05-04T09:30:00.000Z",
                     *       "messages": [
                     *         {
                     *           "id": 1,
                     *           "kind": "REPLY",
                     *           "text": "Gladly. Does tomorrow at ten suit you?",
                     *           "author": {
                     *             "id": 7,
                     *             "name": "Sam Example"
                     *           },
                     *           "createdAt": "2026-05-04T10:00:00.000Z"
                     *         },
                     *         {
                     *           "id": 2,
                     *           "kind": "NOTE",
                     *           "text": "Has a flat roof.",
                     *           "author": {
                     *             "id": 7,
                     *             "name": "Sam Example"
                     *           },
                     *           "createdAt": "2026-05-05T08:20:00.000Z"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["LeadDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteLeadNote: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                noteID: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDemoDevices: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "STORE_ASC" | "STORE_DESC" | "QUANTITY_ASC" | "QUANTITY_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
                /** @description A brand's slug. Default: all of the caller's brands. */
                brand?: string;
                /** @description A brand's id, in place of `brand` */
                salesOrgBrandID?: number;
                /** @description A store, or a partner for all its stores */
                orgunitID?: number;
                /** @description Only devices of this campaign's products */
                campaignID?: number;
                /** @description Set ready for `campaignID`; without that, ready now */
                ready?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 12,
                     *           "name": "Kettle One",
                     *           "image": null,
                     *           "quantity": 2,
                     *           "productID": 7,
                     *           "articleNumber": "K-100",
                     *           "classPath": "Kitchen > Kettles",
                     *           "brand": "default",
                     *           "store": {
                     *             "id": 42,
                     *             "name": "Example Home",
                     *             "city": "Berlin"
                     *           },
                     *           "readyNow": true,
                     *           "campaigns": [
                     *             {
                     *               "id": 1,
                     *               "name": "Try it in store",
                     *               "status": "RUNNING",
                     *               "ready": true
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ShowroomDevice"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    registerDemoDevices: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "orgunitID": 42,
                 *       "products": [
                 *         {
                 *           "productID": 7,
                 *           "quantity": 2
                 *         }
                 *       ],
                 *       "campaignID": 1
                 *     }
                 */
                "application/json": {
                    /** @description The store */
                    orgunitID: number;
                    /** @description A product that is in the showroom already gets the new quantity */
                    products: {
                        productID: number;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description Also set them ready for this campaign */
                    campaignID?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 12,
                     *           "name": "Kettle One",
                     *           "image": null,
                     *           "quantity": 2,
                     *           "productID": 7,
                     *           "articleNumber": "K-100",
                     *           "classPath": "Kitchen > Kettles",
                     *           "brand": "default",
                     *           "store": {
                     *             "id": 42,
                     *             "name": "Example Home",
                     *             "city": "Berlin"
                     *           },
                     *           "readyNow": true,
                     *           "campaigns": [
                     *             {
                     *               "id": 1,
                     *               "name": "Try it in store",
                     *               "status": "RUNNING",
                     *               "ready": true
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ShowroomDevice"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeDemoDevices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12,
                 *         13
                 *       ]
                 *     }
                 */
                "application/json": {
                    ids: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDemoDevicesAsAdmin: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "STORE_ASC" | "STORE_DESC" | "QUANTITY_ASC" | "QUANTITY_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
                /** @description A brand's slug. Default: all of the caller's brands. */
                brand?: string;
                /** @description A brand's id, in place of `brand` */
                salesOrgBrandID?: number;
                /** @description A store, or a partner for all its stores */
                orgunitID?: number;
                /** @description Only devices of this campaign's products */
                campaignID?: number;
                /** @description Set ready for `campaignID`; without that, ready now */
                ready?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 12,
                     *           "name": "Kettle One",
                     *           "image": null,
                     *           "quantity": 2,
                     *           "productID": 7,
                     *           "articleNumber": "K-100",
                     *           "classPath": "Kitchen > Kettles",
                     *           "brand": "default",
                     *           "store": {
                     *             "id": 42,
                     *             "name": "Example Home",
                     *             "city": "Berlin"
                     *           },
                     *           "readyNow": true,
                     *           "campaigns": [
                     *             {
                     *               "id": 1,
                     *               "name": "Try it in store",
                     *               "status": "RUNNING",
                     *               "ready": true
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ShowroomDevice"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    registerDemoDevicesAsAdmin: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "orgunitID": 42,
                 *       "products": [
                 *         {
                 *           "productID": 7,
                 *           "quantity": 2
                 *         }
                 *       ],
                 *       "campaignID": 1
                 *     }
                 */
                "application/json": {
                    /** @description The store */
                    orgunitID: number;
                    /** @description A product that is in the showroom already gets the new quantity */
                    products: {
                        productID: number;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description Also set them ready for this campaign */
                    campaignID?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 12,
                     *           "name": "Kettle One",
                     *           "image": null,
                     *           "quantity": 2,
                     *           "productID": 7,
                     *           "articleNumber": "K-100",
                     *           "classPath": "Kitchen > Kettles",
                     *           "brand": "default",
                     *           "store": {
                     *             "id": 42,
                     *             "name": "Example Home",
                     *             "city": "Berlin"
                     *           },
                     *           "readyNow": true,
                     *           "campaigns": [
                     *             {
                     *               "id": 1,
                     *               "name": "Try it in store",
                     *               "status": "RUNNING",
                     *               "ready": true
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ShowroomDevice"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeDemoDevicesAsAdmin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12,
                 *         13
                 *       ]
                 *     }
                 */
                "application/json": {
                    ids: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setDemoDevicesReady: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12,
                 *         13
                 *       ]
                 *     }
                 */
                "application/json": {
                    ids: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setDemoDevicesReadyAsAdmin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12,
                 *         13
                 *       ]
                 *     }
                 */
                "application/json": {
                    ids: number[];
                    /** @description Default: every running or planned campaign that has a device's product */
                    campaignID?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setDemoDevicesNotReady: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12,
                 *         13
                 *       ]
                 *     }
                 */
                "application/json": {
                    ids: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setDemoDevicesNotReadyAsAdmin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12,
                 *         13
                 *       ]
                 *     }
                 */
                "application/json": {
                    ids: number[];
                    /** @description Default: every running or planned campaign that has a device's product */
                    campaignID?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDemoDeviceOverview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "registered": 3,
                     *       "ready": 2,
                     *       "products": [
                     *         {
                     *           "id": 7,
                     *           "name": "Kettle One",
                     *           "image": null,
                     *           "registered": 3,
                     *           "ready": 2
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["DemoDeviceOverview"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCampaigns: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "START_ASC" | "START_DESC" | "END_ASC" | "END_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: all of the caller's brands. */
                brand?: string;
                status?: ("PLANNED" | "RUNNING" | "ENDED")[];
                productID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 1,
                     *           "name": "Try it in store",
                     *           "startsOn": "2026-05-01",
                     *           "endsOn": "2026-06-30",
                     *           "brand": "default",
                     *           "status": "RUNNING",
                     *           "products": [
                     *             {
                     *               "id": 7,
                     *               "name": "Kettle One"
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Campaign"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createCampaign: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Try it in store",
                 *       "startsOn": "2026-05-01",
                 *       "endsOn": "2026-06-30",
                 *       "productIDs": [
                 *         7
                 *       ]
                 *     }
                 */
                "application/json": {
                    name: string;
                    /** Format: date */
                    startsOn: string;
                    endsOn?: string | null;
                    productIDs?: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Try it in store",
                     *       "startsOn": "2026-05-01",
                     *       "endsOn": "2026-06-30",
                     *       "brand": "default",
                     *       "status": "RUNNING",
                     *       "products": [
                     *         {
                     *           "id": 7,
                     *           "name": "Kettle One"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Try it in store",
                     *       "startsOn": "2026-05-01",
                     *       "endsOn": "2026-06-30",
                     *       "brand": "default",
                     *       "status": "RUNNING",
                     *       "products": [
                     *         {
                     *           "id": 7,
                     *           "name": "Kettle One"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "endsOn": "2026-06-30"
                 *     }
                 */
                "application/json": {
                    name?: string;
                    /** Format: date */
                    startsOn?: string;
                    endsOn?: string | null;
                    productIDs?: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Try it in store",
                     *       "startsOn": "2026-05-01",
                     *       "endsOn": "2026-06-30",
                     *       "brand": "default",
                     *       "status": "RUNNING",
                     *       "products": [
                     *         {
                     *           "id": 7,
                     *           "name": "Kettle One"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCatalogClasses: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 2,
                     *           "parentID": 1,
                     *           "level": 2,
                     *           "name": "Kettles",
                     *           "path": "Kitchen > Kettles",
                     *           "names": {
                     *             "en": "Kettles",
                     *             "de": "Wasserkocher"
                     *           },
                     *           "image": null,
                     *           "productCount": 0
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["CatalogClass"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createClassOfGoods: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "names": {
                 *         "en": "Kettles",
                 *         "de": "Wasserkocher"
                 *       },
                 *       "parentID": 1
                 *     }
                 */
                "application/json": {
                    /** @description By language code. They replace the former names. */
                    names: {
                        [key: string]: string;
                    };
                    parentID?: number | null;
                    image?: (string) | null;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 2,
                     *       "parentID": 1,
                     *       "level": 2,
                     *       "name": "Kettles",
                     *       "path": "Kitchen > Kettles",
                     *       "names": {
                     *         "en": "Kettles",
                     *         "de": "Wasserkocher"
                     *       },
                     *       "image": null,
                     *       "productCount": 0
                     *     }
                     */
                    "application/json": components["schemas"]["CatalogClass"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteClassOfGoods: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeClassOfGoods: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "parentID": 1
                 *     }
                 */
                "application/json": {
                    /** @description By language code. They replace the former names. */
                    names?: {
                        [key: string]: string;
                    };
                    parentID?: number | null;
                    image?: (string) | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 2,
                     *       "parentID": 1,
                     *       "level": 2,
                     *       "name": "Kettles",
                     *       "path": "Kitchen > Kettles",
                     *       "names": {
                     *         "en": "Kettles",
                     *         "de": "Wasserkocher"
                     *       },
                     *       "image": null,
                     *       "productCount": 0
                     *     }
                     */
                    "application/json": components["schemas"]["CatalogClass"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importProducts: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /**
                 * @description The language of the names of new classes
                 * @example en
                 */
                language?: string;
                /** @description Report what would happen, and store nothing */
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /** @example (the file) */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "created": 1,
                     *       "updated": 0,
                     *       "unchanged": 0,
                     *       "rejected": [
                     *         {
                     *           "row": 3,
                     *           "code": "digits_lost",
                     *           "column": "EAN",
                     *           "value": "4.00638E+12",
                     *           "otherRow": null,
                     *           "reason": "EAN \"4.00638E+12\" has lost digits: a spreadsheet program took it for a number and shortened it. Format the column as text and enter the values again."
                     *         }
                     *       ],
                     *       "warnings": [],
                     *       "newClasses": [],
                     *       "columns": [
                     *         {
                     *           "field": "name",
                     *           "header": "Model"
                     *         },
                     *         {
                     *           "field": "ean",
                     *           "header": "EAN"
                     *         }
                     *       ],
                     *       "unusedColumns": [
                     *         "Price"
                     *       ],
                     *       "skippedSheets": [],
                     *       "preview": [
                     *         {
                     *           "row": 2,
                     *           "action": "CREATED",
                     *           "name": "Alpha 405",
                     *           "ean": "2000000000015"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ProductImportReport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listProducts: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "FAMILY_ASC" | "FAMILY_DESC" | "WATTS_ASC" | "WATTS_DESC" | "ARTICLE_NUMBER_ASC" | "ARTICLE_NUMBER_DESC" | "EAN_ASC" | "EAN_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
                /** @description Includes the classes below it */
                classOfGoodsID?: number;
                family?: string;
                campaignID?: number;
                /** @description The archived products, in place of the others */
                archived?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 7,
                     *           "name": "Alpha 405",
                     *           "family": "Alpha",
                     *           "watts": 405,
                     *           "ean": "2000000000015",
                     *           "classOfGoodsID": 2,
                     *           "articleNumber": null,
                     *           "image": null,
                     *           "classPath": "Solar panels > Alpha",
                     *           "archived": false,
                     *           "brand": "default"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["CatalogProduct"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createProduct: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Alpha 405",
                 *       "family": "Alpha",
                 *       "watts": 405,
                 *       "ean": "2000000000015",
                 *       "classOfGoodsID": 2
                 *     }
                 */
                "application/json": {
                    name: string;
                    family?: string | null;
                    watts?: number | null;
                    ean?: string | null;
                    articleNumber?: string | null;
                    image?: (string) | null;
                    classOfGoodsID?: number | null;
                    archived?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 7,
                     *       "name": "Alpha 405",
                     *       "family": "Alpha",
                     *       "watts": 405,
                     *       "ean": "2000000000015",
                     *       "classOfGoodsID": 2,
                     *       "articleNumber": null,
                     *       "image": null,
                     *       "classPath": "Solar panels > Alpha",
                     *       "archived": false,
                     *       "brand": "default"
                     *     }
                     */
                    "application/json": components["schemas"]["CatalogProduct"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listProductFamilies: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "name": "Alpha",
                     *           "productCount": 2
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ProductFamily"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProduct: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 7,
                     *       "name": "Alpha 405",
                     *       "family": "Alpha",
                     *       "watts": 405,
                     *       "ean": "2000000000015",
                     *       "classOfGoodsID": 2,
                     *       "articleNumber": null,
                     *       "image": null,
                     *       "classPath": "Solar panels > Alpha",
                     *       "archived": false,
                     *       "brand": "default"
                     *     }
                     */
                    "application/json": components["schemas"]["CatalogProduct"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteProduct: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeProduct: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "watts": 405
                 *     }
                 */
                "application/json": {
                    name?: string;
                    family?: string | null;
                    watts?: number | null;
                    ean?: string | null;
                    articleNumber?: string | null;
                    image?: (string) | null;
                    classOfGoodsID?: number | null;
                    archived?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 7,
                     *       "name": "Alpha 405",
                     *       "family": "Alpha",
                     *       "watts": 405,
                     *       "ean": "2000000000015",
                     *       "classOfGoodsID": 2,
                     *       "articleNumber": null,
                     *       "image": null,
                     *       "classPath": "Solar panels > Alpha",
                     *       "archived": false,
                     *       "brand": "default"
                     *     }
                     */
                    "application/json": components["schemas"]["CatalogProduct"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    uploadStoreFile: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Shown in the history */
                name?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example Shop,Town
                 *     Example Solar,Berlin
                 */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 3,
                     *       "name": "stores.csv",
                     *       "url": null,
                     *       "size": 33,
                     *       "expiresAt": "2026-05-11T09:30:00.000Z",
                     *       "rows": 1,
                     *       "columns": [
                     *         {
                     *           "letter": "A",
                     *           "header": "Shop",
                     *           "key": "Shop",
                     *           "samples": [
                     *             "Example Solar"
                     *           ],
                     *           "field": "name"
                     *         },
                     *         {
                     *           "letter": "B",
                     *           "header": "Town",
                     *           "key": "Town",
                     *           "samples": [
                     *             "Berlin"
                     *           ],
                     *           "field": "city"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["StoreFile"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    fetchStoreFile: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://example.com/stores.csv"
                 *     }
                 */
                "application/json": {
                    /** @description An `http` or `https` address, or a Google Sheet's link */
                    url: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 3,
                     *       "name": "example.com",
                     *       "url": "https://example.com/stores.csv",
                     *       "size": 33,
                     *       "expiresAt": "2026-05-11T09:30:00.000Z",
                     *       "rows": 1,
                     *       "columns": [
                     *         {
                     *           "letter": "A",
                     *           "header": "Shop",
                     *           "key": "Shop",
                     *           "samples": [
                     *             "Example Solar"
                     *           ],
                     *           "field": "name"
                     *         },
                     *         {
                     *           "letter": "B",
                     *           "header": "Town",
                     *           "key": "Town",
                     *           "samples": [
                     *             "Berlin"
                     *           ],
                     *           "field": "city"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["StoreFile"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStoreFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 3,
                     *       "name": "stores.csv",
                     *       "url": null,
                     *       "size": 33,
                     *       "expiresAt": "2026-05-11T09:30:00.000Z",
                     *       "rows": 1,
                     *       "columns": [
                     *         {
                     *           "letter": "A",
                     *           "header": "Shop",
                     *           "key": "Shop",
                     *           "samples": [
                     *             "Example Solar"
                     *           ],
                     *           "field": "name"
                     *         },
                     *         {
                     *           "letter": "B",
                     *           "header": "Town",
                     *           "key": "Town",
                     *           "samples": [
                     *             "Berlin"
                     *           ],
                     *           "field": "city"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["StoreFile"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportStoreFile: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example ID,Store name,… */
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStoreFileTemplate: {
        parameters: {
            query?: {
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example ID,Store name,… */
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStoreImports: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "ID_ASC" | "ID_DESC" | "NAME_ASC" | "NAME_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: all of the caller's brands. */
                brand?: string;
                status?: "QUEUED" | "RUNNING" | "DONE" | "FAILED";
                savedImportID?: number;
                /** @description List the previews instead */
                dryRun?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 12,
                     *           "name": "stores.csv",
                     *           "brand": "default",
                     *           "source": "FILE",
                     *           "status": "DONE",
                     *           "createdAt": "2026-05-04T09:31:00.000Z",
                     *           "finishedAt": "2026-05-04T09:31:01.000Z",
                     *           "user": {
                     *             "id": 7,
                     *             "name": "Alex Example"
                     *           },
                     *           "savedImportID": null,
                     *           "fileID": 3,
                     *           "mapping": {
                     *             "name": "Shop"
                     *           },
                     *           "country": "DE",
                     *           "sync": false,
                     *           "force": false,
                     *           "dryRun": false,
                     *           "progress": null,
                     *           "result": {
                     *             "created": 1,
                     *             "updated": 0,
                     *             "unchanged": 0,
                     *             "removed": 0,
                     *             "rejected": 0,
                     *             "warnings": 0,
                     *             "needsForce": false
                     *           },
                     *           "failure": null
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["StoreImport"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    startStoreImport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "fileID": 3,
                 *       "mapping": {
                 *         "name": "Shop"
                 *       },
                 *       "country": "DE"
                 *     }
                 */
                "application/json": {
                    fileID: number;
                    /**
                     * @description Each field's column, by header or letter. An empty text leaves a field out; others are found by header.
                     * @default {}
                     */
                    mapping?: {
                        [key: string]: string;
                    };
                    /**
                     * @description The country of rows that name none
                     * @default null
                     */
                    country?: string | null;
                    /**
                     * @description Hide the imported stores of the file's countries that it no longer has
                     * @default false
                     */
                    sync?: boolean;
                    /**
                     * @description Let `sync` hide more than 10% of the stores
                     * @default false
                     */
                    force?: boolean;
                    /**
                     * @description A preview: report what would happen, and change no store
                     * @default false
                     */
                    dryRun?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 12,
                     *       "name": "stores.csv",
                     *       "brand": "default",
                     *       "source": "FILE",
                     *       "status": "QUEUED",
                     *       "createdAt": "2026-05-04T09:31:00.000Z",
                     *       "finishedAt": null,
                     *       "user": {
                     *         "id": 7,
                     *         "name": "Alex Example"
                     *       },
                     *       "savedImportID": null,
                     *       "fileID": 3,
                     *       "mapping": {
                     *         "name": "Shop"
                     *       },
                     *       "country": "DE",
                     *       "sync": false,
                     *       "force": false,
                     *       "dryRun": false,
                     *       "progress": null,
                     *       "result": null,
                     *       "failure": null
                     *     }
                     */
                    "application/json": components["schemas"]["StoreImport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStoreImport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 12,
                     *       "name": "stores.csv",
                     *       "brand": "default",
                     *       "source": "FILE",
                     *       "status": "DONE",
                     *       "createdAt": "2026-05-04T09:31:00.000Z",
                     *       "finishedAt": "2026-05-04T09:31:01.000Z",
                     *       "user": {
                     *         "id": 7,
                     *         "name": "Alex Example"
                     *       },
                     *       "savedImportID": null,
                     *       "fileID": 3,
                     *       "mapping": {
                     *         "name": "Shop"
                     *       },
                     *       "country": "DE",
                     *       "sync": false,
                     *       "force": false,
                     *       "dryRun": false,
                     *       "progress": null,
                     *       "result": {
                     *         "created": 1,
                     *         "updated": 0,
                     *         "unchanged": 0,
                     *         "removed": 0,
                     *         "rejected": 0,
                     *         "warnings": 0,
                     *         "needsForce": false
                     *       },
                     *       "failure": null
                     *     }
                     */
                    "application/json": components["schemas"]["StoreImport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStoreImportRemarks: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                sortOrder?: "ROW_ASC" | "ROW_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
                kind?: "REJECTED" | "WARNING" | "REMOVED";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "row": 7,
                     *           "kind": "REJECTED",
                     *           "code": "name_missing",
                     *           "reason": "The name is missing."
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ImportRemark"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStoreImportBadRows: {
        parameters: {
            query?: {
                format?: "csv" | "xlsx";
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
                /** @description Also the rows with a warning */
                warnings?: boolean;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example Shop,Town,Row,Problem
                     *     ,Berlin,7,The name is missing.
                     */
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStoreImportPins: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "row": 2,
                     *           "name": "Example Solar",
                     *           "lat": 52.52,
                     *           "lng": 13.41,
                     *           "outcome": "CREATED",
                     *           "hasWarning": false
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ImportPin"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSavedImports: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "NEXT_RUN_ASC" | "NEXT_RUN_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: all of the caller's brands. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "name": "Dealer sheet",
                     *           "url": "https://example.com/stores.csv",
                     *           "frequency": "DAILY",
                     *           "hour": 5,
                     *           "id": 2,
                     *           "brand": "default",
                     *           "mapping": {},
                     *           "country": null,
                     *           "sync": false,
                     *           "dayOfWeek": 1,
                     *           "timeZone": "UTC",
                     *           "recipients": [],
                     *           "language": "en",
                     *           "enabled": true,
                     *           "nextRunAt": "2026-05-05T05:00:00.000Z",
                     *           "lastRun": null
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["SavedImport"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createSavedImport: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Dealer sheet",
                 *       "url": "https://example.com/stores.csv",
                 *       "frequency": "DAILY",
                 *       "hour": 5
                 *     }
                 */
                "application/json": {
                    name: string;
                    /** @description An `http` or `https` address, or a Google Sheet's link */
                    url: string;
                    /**
                     * @description Each field's column, by header or letter. An empty text leaves a field out; others are found by header.
                     * @default {}
                     */
                    mapping?: {
                        [key: string]: string;
                    };
                    /**
                     * @description The country of rows that name none
                     * @default null
                     */
                    country?: string | null;
                    /**
                     * @description Hide the imported stores of the file's countries that it no longer has
                     * @default false
                     */
                    sync?: boolean;
                    /** @enum {string} */
                    frequency: "DAILY" | "WEEKLY";
                    /**
                     * @description For `WEEKLY`. Sunday is 0.
                     * @default 1
                     */
                    dayOfWeek?: number;
                    hour: number;
                    /** @default UTC */
                    timeZone?: string;
                    /**
                     * @description Who is mailed the report of each run
                     * @default []
                     */
                    recipients?: string[];
                    /**
                     * @description The report's language
                     * @default en
                     * @example en
                     */
                    language?: string;
                    /**
                     * @description Whether it runs by its schedule
                     * @default true
                     */
                    enabled?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "Dealer sheet",
                     *       "url": "https://example.com/stores.csv",
                     *       "frequency": "DAILY",
                     *       "hour": 5,
                     *       "id": 2,
                     *       "brand": "default",
                     *       "mapping": {},
                     *       "country": null,
                     *       "sync": false,
                     *       "dayOfWeek": 1,
                     *       "timeZone": "UTC",
                     *       "recipients": [],
                     *       "language": "en",
                     *       "enabled": true,
                     *       "nextRunAt": "2026-05-05T05:00:00.000Z",
                     *       "lastRun": null
                     *     }
                     */
                    "application/json": components["schemas"]["SavedImport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSavedImport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "Dealer sheet",
                     *       "url": "https://example.com/stores.csv",
                     *       "frequency": "DAILY",
                     *       "hour": 5,
                     *       "id": 2,
                     *       "brand": "default",
                     *       "mapping": {},
                     *       "country": null,
                     *       "sync": false,
                     *       "dayOfWeek": 1,
                     *       "timeZone": "UTC",
                     *       "recipients": [],
                     *       "language": "en",
                     *       "enabled": true,
                     *       "nextRunAt": "2026-05-05T05:00:00.000Z",
                     *       "lastRun": null
                     *     }
                     */
                    "application/json": components["schemas"]["SavedImport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteSavedImport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeSavedImport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "enabled": true
                 *     }
                 */
                "application/json": {
                    name?: string;
                    /** @description An `http` or `https` address, or a Google Sheet's link */
                    url?: string;
                    /** @description Each field's column, by header or letter. An empty text leaves a field out; others are found by header. */
                    mapping?: {
                        [key: string]: string;
                    };
                    /** @description The country of rows that name none */
                    country?: string | null;
                    /** @description Hide the imported stores of the file's countries that it no longer has */
                    sync?: boolean;
                    /** @enum {string} */
                    frequency?: "DAILY" | "WEEKLY";
                    /** @description For `WEEKLY`. Sunday is 0. */
                    dayOfWeek?: number;
                    hour?: number;
                    timeZone?: string;
                    /** @description Who is mailed the report of each run */
                    recipients?: string[];
                    /**
                     * @description The report's language
                     * @example en
                     */
                    language?: string;
                    /** @description Whether it runs by its schedule */
                    enabled?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "Dealer sheet",
                     *       "url": "https://example.com/stores.csv",
                     *       "frequency": "DAILY",
                     *       "hour": 5,
                     *       "id": 2,
                     *       "brand": "default",
                     *       "mapping": {},
                     *       "country": null,
                     *       "sync": false,
                     *       "dayOfWeek": 1,
                     *       "timeZone": "UTC",
                     *       "recipients": [],
                     *       "language": "en",
                     *       "enabled": true,
                     *       "nextRunAt": "2026-05-05T05:00:00.000Z",
                     *       "lastRun": null
                     *     }
                     */
                    "application/json": components["schemas"]["SavedImport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    runSavedImport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 12,
                     *       "name": "Dealer sheet",
                     *       "brand": "default",
                     *       "source": "SAVED_IMPORT",
                     *       "status": "QUEUED",
                     *       "createdAt": "2026-05-04T09:31:00.000Z",
                     *       "finishedAt": null,
                     *       "user": {
                     *         "id": 7,
                     *         "name": "Alex Example"
                     *       },
                     *       "savedImportID": 2,
                     *       "fileID": null,
                     *       "mapping": {
                     *         "name": "Shop"
                     *       },
                     *       "country": "DE",
                     *       "sync": false,
                     *       "force": false,
                     *       "dryRun": false,
                     *       "progress": null,
                     *       "result": null,
                     *       "failure": null
                     *     }
                     */
                    "application/json": components["schemas"]["StoreImport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBrands: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 2,
                     *           "slug": "example",
                     *           "name": "Example",
                     *           "isDefault": false,
                     *           "url": "https://dealerhub.example/example",
                     *           "embedCode": "<script src=\"https://dealerhub.example/widget.js\" async></script>\n<dealer-locator config=\"example\"></dealer-locator>"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Brand"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createBrand: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Example",
                 *       "slug": "example"
                 *     }
                 */
                "application/json": {
                    name: string;
                    /** @description Brands and saved locators share one set of slugs. A former slug keeps working, and is never reused. */
                    slug: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 2,
                     *       "slug": "example",
                     *       "name": "Example",
                     *       "isDefault": false,
                     *       "url": "https://dealerhub.example/example",
                     *       "embedCode": "<script src=\"https://dealerhub.example/widget.js\" async></script>\n<dealer-locator config=\"example\"></dealer-locator>"
                     *     }
                     */
                    "application/json": components["schemas"]["Brand"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeBrand: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Example"
                 *     }
                 */
                "application/json": {
                    name?: string;
                    /** @description Brands and saved locators share one set of slugs. A former slug keeps working, and is never reused. */
                    slug?: string;
                    /** @description Changing it needs `installation.manage` */
                    isDefault?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 2,
                     *       "slug": "example",
                     *       "name": "Example",
                     *       "isDefault": false,
                     *       "url": "https://dealerhub.example/example",
                     *       "embedCode": "<script src=\"https://dealerhub.example/widget.js\" async></script>\n<dealer-locator config=\"example\"></dealer-locator>"
                     *     }
                     */
                    "application/json": components["schemas"]["Brand"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sendTestMail: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "to": "alex@example.com"
                 *     }
                 */
                "application/json": {
                    /** @description Default: the caller's address */
                    to?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "outcome": "ACCEPTED",
                     *       "from": "dealers@example.com",
                     *       "to": "alex@example.com",
                     *       "answer": "250 OK"
                     *     }
                     */
                    "application/json": components["schemas"]["TestMail"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSettings: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "key": "locator.unitSwitch",
                     *           "description": "Whether visitors can switch km and miles",
                     *           "scope": "BRAND",
                     *           "value": false,
                     *           "default": true,
                     *           "isDefault": false,
                     *           "schema": {
                     *             "type": "boolean"
                     *           }
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Setting"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeSettings: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "locator.unitSwitch": false
                 *     }
                 */
                "application/json": {
                    /** @description Colour of buttons and pins */
                    "brand.primaryColor"?: string;
                    /** @description Colour of headings and dark surfaces */
                    "brand.secondaryColor"?: string;
                    /**
                     * @description Language when nothing else decides
                     * @enum {string}
                     */
                    "brand.language"?: "en" | "de" | "nl" | "fr" | "it" | "es" | "pl" | "ja";
                    /** @description Link to the imprint */
                    "brand.imprintUrl"?: string | null;
                    /** @description Link to the privacy text that forms ask to accept */
                    "brand.privacyUrl"?: string | null;
                    /** @description Link to the general terms */
                    "brand.termsUrl"?: string | null;
                    /** @description Link to the partners' portal */
                    "brand.portalUrl"?: string | null;
                    /** @description Sender of mail; else no-reply@ the public host */
                    "brand.mailSender"?: string | null;
                    /** @description Countries that are never offered, and whose stores are not listed */
                    "brand.restrictedCountries"?: string[];
                    /**
                     * @description CONSUMER: 20 km, nearest first. INSTALLER: 100 km, by brand ranking
                     * @enum {string}
                     */
                    "locator.variant"?: "CONSUMER" | "INSTALLER";
                    /** @description First radius, if not the variant's */
                    "locator.radius"?: number | null;
                    /** @description Radii to choose from, if not the variant's */
                    "locator.radiusOptions"?: number[] | null;
                    /** @description Countries to offer; if empty, those with listed stores */
                    "locator.countries"?: string[];
                    /** @description Countries with a state selector */
                    "locator.stateCountries"?: string[];
                    /** @description Countries that start in miles */
                    "locator.mileCountries"?: string[];
                    /** @description Whether visitors can switch km and miles */
                    "locator.unitSwitch"?: boolean;
                    /** @description Whether stores can register */
                    "locator.storeRegistration"?: boolean;
                    /** @description Savings calculator for US stores */
                    "locator.savingsCalculatorUrl"?: string | null;
                    /** @description Google Analytics measurement id (G-…), used after consent */
                    "locator.analyticsID"?: string | null;
                    /** @description Countries where only partners with a project in the last six months are listed */
                    "listings.recentProjectCountries"?: string[];
                    /** @description Gets the contact requests for stores without e-mail; without it, those stores show no form */
                    "leads.fallbackEmail"?: string | null;
                    /** @description Gets a copy of every contact request */
                    "leads.copyEmail"?: string | null;
                    /** @description Hours after which a dealer is reminded, once, of an unanswered lead; without it, never */
                    "leads.remindAfterHours"?: number | null;
                    /** @description How many days before a certification ends its partner is reminded */
                    "partners.reminderDays"?: number[];
                    /** @description Failed sign-ins before a captcha is demanded */
                    "accounts.captchaAfter"?: number;
                    /** @description Failed sign-ins before the account is blocked */
                    "accounts.blockAfter"?: number;
                    /** @description Raise it to have partners' users accept the terms again */
                    "accounts.termsVersion"?: number;
                    /** @description Characters that a barcode has before the serial number, and that are removed */
                    "projects.serialPrefixes"?: string[];
                    /** @description Warranty years by product family, the installer's certification, and size: small is up to 25 kWp */
                    "certificates.warranty"?: {
                        default: {
                            standardSmall: {
                                product: number;
                                power: number;
                                labour: number;
                            };
                            standardLarge: {
                                product: number;
                                power: number;
                                labour: number;
                            };
                            certifiedSmall: {
                                product: number;
                                power: number;
                                labour: number;
                            };
                            certifiedLarge: {
                                product: number;
                                power: number;
                                labour: number;
                            };
                        };
                        families: {
                            standardSmall: {
                                product: number;
                                power: number;
                                labour: number;
                            };
                            standardLarge: {
                                product: number;
                                power: number;
                                labour: number;
                            };
                            certifiedSmall: {
                                product: number;
                                power: number;
                                labour: number;
                            };
                            certifiedLarge: {
                                product: number;
                                power: number;
                                labour: number;
                            };
                            family: string;
                        }[];
                    };
                    /** @description Link to the warranty conditions, shown on certificates */
                    "certificates.termsUrl"?: string | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "key": "locator.unitSwitch",
                     *           "description": "Whether visitors can switch km and miles",
                     *           "scope": "BRAND",
                     *           "value": false,
                     *           "default": true,
                     *           "isDefault": false,
                     *           "schema": {
                     *             "type": "boolean"
                     *           }
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Setting"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resetSetting: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand. */
                brand?: string;
            };
            header?: never;
            path: {
                /** @example locator.radius */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSavedLocators: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "SLUG_ASC" | "SLUG_DESC" | "UPDATED_ASC" | "UPDATED_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description Only this brand's */
                brand?: string;
                partnerID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 3,
                     *           "name": "Alpine dealers",
                     *           "slug": "alps",
                     *           "brand": "default",
                     *           "partnerID": null,
                     *           "partnerName": null,
                     *           "countries": [
                     *             "AT",
                     *             "CH"
                     *           ],
                     *           "categories": [],
                     *           "services": [],
                     *           "tiers": [],
                     *           "productIDs": [],
                     *           "demoReady": false,
                     *           "variant": null,
                     *           "radius": null,
                     *           "units": null,
                     *           "primaryColor": null,
                     *           "secondaryColor": null,
                     *           "language": null,
                     *           "products": [],
                     *           "url": "https://dealerhub.example/alps",
                     *           "embedCode": "<script src=\"https://dealerhub.example/widget.js\" async></script>\n<dealer-locator config=\"alps\"></dealer-locator>",
                     *           "updatedAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["SavedLocator"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createSavedLocator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Alpine dealers",
                 *       "slug": "alps",
                 *       "countries": [
                 *         "AT",
                 *         "CH"
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description Only stores in these countries; empty for all */
                    countries?: string[];
                    /** @description Only stores in any of these categories, or in one below them */
                    categories?: string[];
                    /** @description Only stores with all of these services */
                    services?: string[];
                    /** @description Only stores with any of these tiers */
                    tiers?: string[];
                    /** @description Only stores that sell any of these products */
                    productIDs?: number[];
                    /** @description Only stores with such a product, or any, ready for demonstration */
                    demoReady?: boolean;
                    /** @description Null follows the brand's settings */
                    variant?: ("CONSUMER" | "INSTALLER") | null;
                    /** @description The first radius, in `units`. Null follows the brand's settings */
                    radius?: number | null;
                    /** @description Null goes by country */
                    units?: ("km" | "mi") | null;
                    /** @description Null follows the brand's settings */
                    primaryColor?: string | null;
                    /** @description Null follows the brand's settings */
                    secondaryColor?: string | null;
                    /** @description Null follows the host page's and the visitor's language */
                    language?: ("en" | "de" | "nl" | "fr" | "it" | "es" | "pl" | "ja") | null;
                    /** @description Only this partner's stores. For a partner's user it is always their company. */
                    partnerID?: number | null;
                    /** @description A brand's slug. Default: the caller's default brand. It cannot be changed. */
                    brand?: string;
                    /** @description Visitors do not see it */
                    name: string;
                    /** @description Brands and saved locators share one set of slugs. A former slug keeps working, and is never reused. */
                    slug: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 3,
                     *       "name": "Alpine dealers",
                     *       "slug": "alps",
                     *       "brand": "default",
                     *       "partnerID": null,
                     *       "partnerName": null,
                     *       "countries": [
                     *         "AT",
                     *         "CH"
                     *       ],
                     *       "categories": [],
                     *       "services": [],
                     *       "tiers": [],
                     *       "productIDs": [],
                     *       "demoReady": false,
                     *       "variant": null,
                     *       "radius": null,
                     *       "units": null,
                     *       "primaryColor": null,
                     *       "secondaryColor": null,
                     *       "language": null,
                     *       "products": [],
                     *       "url": "https://dealerhub.example/alps",
                     *       "embedCode": "<script src=\"https://dealerhub.example/widget.js\" async></script>\n<dealer-locator config=\"alps\"></dealer-locator>",
                     *       "updatedAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["SavedLocator"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewLocator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "countries": [
                 *         "AT",
                 *         "CH"
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description Only stores in these countries; empty for all */
                    countries?: string[];
                    /** @description Only stores in any of these categories, or in one below them */
                    categories?: string[];
                    /** @description Only stores with all of these services */
                    services?: string[];
                    /** @description Only stores with any of these tiers */
                    tiers?: string[];
                    /** @description Only stores that sell any of these products */
                    productIDs?: number[];
                    /** @description Only stores with such a product, or any, ready for demonstration */
                    demoReady?: boolean;
                    /** @description Null follows the brand's settings */
                    variant?: ("CONSUMER" | "INSTALLER") | null;
                    /** @description The first radius, in `units`. Null follows the brand's settings */
                    radius?: number | null;
                    /** @description Null goes by country */
                    units?: ("km" | "mi") | null;
                    /** @description Null follows the brand's settings */
                    primaryColor?: string | null;
                    /** @description Null follows the brand's settings */
                    secondaryColor?: string | null;
                    /** @description Null follows the host page's and the visitor's language */
                    language?: ("en" | "de" | "nl" | "fr" | "it" | "es" | "pl" | "ja") | null;
                    /** @description Only this partner's stores. For a partner's user it is always their company. */
                    partnerID?: number | null;
                    /** @description A brand's slug. Default: the caller's default brand. It cannot be changed. */
                    brand?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "config": "preview_0123456789abcdef0123456789abcdef",
                     *       "expiresAt": "2026-05-04T21:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["LocatorPreview"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSavedLocator: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 3,
                     *       "name": "Alpine dealers",
                     *       "slug": "alps",
                     *       "brand": "default",
                     *       "partnerID": null,
                     *       "partnerName": null,
                     *       "countries": [
                     *         "AT",
                     *         "CH"
                     *       ],
                     *       "categories": [],
                     *       "services": [],
                     *       "tiers": [],
                     *       "productIDs": [],
                     *       "demoReady": false,
                     *       "variant": null,
                     *       "radius": null,
                     *       "units": null,
                     *       "primaryColor": null,
                     *       "secondaryColor": null,
                     *       "language": null,
                     *       "products": [],
                     *       "url": "https://dealerhub.example/alps",
                     *       "embedCode": "<script src=\"https://dealerhub.example/widget.js\" async></script>\n<dealer-locator config=\"alps\"></dealer-locator>",
                     *       "updatedAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["SavedLocator"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteSavedLocator: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeSavedLocator: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "countries": [
                 *         "AT",
                 *         "CH"
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description Only stores in these countries; empty for all */
                    countries?: string[];
                    /** @description Only stores in any of these categories, or in one below them */
                    categories?: string[];
                    /** @description Only stores with all of these services */
                    services?: string[];
                    /** @description Only stores with any of these tiers */
                    tiers?: string[];
                    /** @description Only stores that sell any of these products */
                    productIDs?: number[];
                    /** @description Only stores with such a product, or any, ready for demonstration */
                    demoReady?: boolean;
                    /** @description Null follows the brand's settings */
                    variant?: ("CONSUMER" | "INSTALLER") | null;
                    /** @description The first radius, in `units`. Null follows the brand's settings */
                    radius?: number | null;
                    /** @description Null goes by country */
                    units?: ("km" | "mi") | null;
                    /** @description Null follows the brand's settings */
                    primaryColor?: string | null;
                    /** @description Null follows the brand's settings */
                    secondaryColor?: string | null;
                    /** @description Null follows the host page's and the visitor's language */
                    language?: ("en" | "de" | "nl" | "fr" | "it" | "es" | "pl" | "ja") | null;
                    /** @description Only this partner's stores. For a partner's user it is always their company. */
                    partnerID?: number | null;
                    /** @description Visitors do not see it */
                    name?: string;
                    /** @description Brands and saved locators share one set of slugs. A former slug keeps working, and is never reused. */
                    slug?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 3,
                     *       "name": "Alpine dealers",
                     *       "slug": "alps",
                     *       "brand": "default",
                     *       "partnerID": null,
                     *       "partnerName": null,
                     *       "countries": [
                     *         "AT",
                     *         "CH"
                     *       ],
                     *       "categories": [],
                     *       "services": [],
                     *       "tiers": [],
                     *       "productIDs": [],
                     *       "demoReady": false,
                     *       "variant": null,
                     *       "radius": null,
                     *       "units": null,
                     *       "primaryColor": null,
                     *       "secondaryColor": null,
                     *       "language": null,
                     *       "products": [],
                     *       "url": "https://dealerhub.example/alps",
                     *       "embedCode": "<script src=\"https://dealerhub.example/widget.js\" async></script>\n<dealer-locator config=\"alps\"></dealer-locator>",
                     *       "updatedAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["SavedLocator"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listChanges: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "DATE_ASC" | "DATE_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description Only what concerns this brand */
                brand?: string;
                partnerID?: number;
                userID?: number;
                entity?: "USER" | "PARTNER" | "STORE" | "LEAD" | "DEMO_DEVICE" | "CAMPAIGN" | "PRODUCT" | "CLASS_OF_GOODS" | "CHANNEL" | "IMPORT" | "POSTCODES" | "LOCATOR" | "BRAND" | "SETTING" | "TERM" | "API_KEY" | "WEBHOOK" | "DISTRIBUTOR" | "DELIVERY" | "CONSUMER" | "PROJECT" | "PROJECT_REQUEST" | "CLAIM" | "PROGRAMME" | "COINS" | "VOUCHER" | "BUDGET" | "BUDGET_REQUEST" | "SALE" | "BANK_ACCOUNT" | "BANK_DIRECTORY" | "PAYOUT_BATCH" | "AUDIT_CAMPAIGN" | "AUDIT" | "AGREEMENT";
                entityID?: number;
                action?: "CREATED" | "UPDATED" | "DELETED" | "APPROVED" | "REJECTED" | "MERGED" | "INVITED" | "HIDDEN" | "RESTORED" | "IMPORTED" | "REGISTERED" | "INVALIDATED" | "REVALIDATED" | "REVERSED" | "SENT" | "REVOKED" | "CONFIRMED" | "EXPORTED" | "ERASED";
                /** @description The first day, in UTC */
                from?: string;
                /** @description The last day, in UTC */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 310,
                     *           "createdAt": "2026-05-04T09:30:00.000Z",
                     *           "author": {
                     *             "id": 7,
                     *             "name": "Alex Example"
                     *           },
                     *           "action": "UPDATED",
                     *           "entity": "STORE",
                     *           "entityID": 42,
                     *           "entityName": "Example Solar",
                     *           "fields": [
                     *             "phone"
                     *           ],
                     *           "partner": {
                     *             "id": 41,
                     *             "name": "Example Solar"
                     *           },
                     *           "brand": null
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Change"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSetUpSteps: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "step": "STORES",
                     *           "done": false
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["SetUpStep"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listApiScopes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "code": "projects:read",
                     *           "grantable": true
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ApiScope"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listApiKeys: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "CREATED_ASC" | "CREATED_DESC" | "NAME_ASC" | "NAME_DESC" | "LAST_USED_ASC" | "LAST_USED_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description For staff, a brand's slug. A partner's user always acts for their company. */
                brand?: string;
                revoked?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 1,
                     *           "name": "Our CRM",
                     *           "hint": "dhk_012345",
                     *           "scopes": [
                     *             "projects:write",
                     *             "coins:read"
                     *           ],
                     *           "createdBy": {
                     *             "id": 7,
                     *             "name": "Sam Example"
                     *           },
                     *           "createdAt": "2026-05-04T09:30:00.000Z",
                     *           "lastUsedAt": null,
                     *           "revokedAt": null
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ApiKey"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createApiKey: {
        parameters: {
            query?: {
                /** @description For staff, a brand's slug. A partner's user always acts for their company. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Our CRM",
                 *       "scopes": [
                 *         "projects:write",
                 *         "coins:read"
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description Shown as the author of what the key does */
                    name: string;
                    scopes: ("projects:read" | "projects:write" | "coins:read" | "coins:write" | "leads:read" | "leads:write" | "stores:read" | "stores:write" | "partners:read" | "partners:write" | "catalog:read" | "catalog:write" | "deliveries:read" | "deliveries:write" | "vouchers:write")[];
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Our CRM",
                     *       "hint": "dhk_012345",
                     *       "scopes": [
                     *         "projects:write",
                     *         "coins:read"
                     *       ],
                     *       "createdBy": {
                     *         "id": 7,
                     *         "name": "Sam Example"
                     *       },
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "lastUsedAt": null,
                     *       "revokedAt": null,
                     *       "key": "dhk_0123456789abcdef0123456789abcdef0123456789abcdef"
                     *     }
                     */
                    "application/json": components["schemas"]["CreatedApiKey"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "CREATED_ASC" | "CREATED_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description For staff, a brand's slug. A partner's user always acts for their company. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 1,
                     *           "name": "Our CRM",
                     *           "url": "https://crm.example/dealerhub",
                     *           "events": [
                     *             "lead.created",
                     *             "project.registered"
                     *           ],
                     *           "active": true,
                     *           "failingSince": null,
                     *           "previousSecretUntil": null,
                     *           "createdAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Webhook"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createWebhook: {
        parameters: {
            query?: {
                /** @description For staff, a brand's slug. A partner's user always acts for their company. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Our CRM",
                 *       "url": "https://crm.example/dealerhub",
                 *       "events": [
                 *         "lead.created",
                 *         "project.registered"
                 *       ]
                 *     }
                 */
                "application/json": {
                    name: string;
                    /** @description A public http or https address */
                    url: string;
                    events: ("lead.created" | "lead.updated" | "project.registered" | "project.updated" | "project.invalidated" | "project.reversed" | "certificate.issued" | "certificate.revoked" | "coins.changed" | "voucher.created" | "voucher.updated" | "budget.changed" | "budget_request.created" | "budget_request.updated")[];
                    /**
                     * @description Events that happen while it is off are not sent later
                     * @default true
                     */
                    active?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Our CRM",
                     *       "url": "https://crm.example/dealerhub",
                     *       "events": [
                     *         "lead.created",
                     *         "project.registered"
                     *       ],
                     *       "active": true,
                     *       "failingSince": null,
                     *       "previousSecretUntil": null,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "secret": "whsec_YW4gZXhhbXBsZSwgbm90IGEgcmVhbCBzZWNyZXQuLi4="
                     *     }
                     */
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Our CRM",
                     *       "url": "https://crm.example/dealerhub",
                     *       "events": [
                     *         "lead.created",
                     *         "project.registered"
                     *       ],
                     *       "active": true,
                     *       "failingSince": null,
                     *       "previousSecretUntil": null,
                     *       "createdAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "active": true
                 *     }
                 */
                "application/json": {
                    name?: string;
                    /** @description A public http or https address */
                    url?: string;
                    events?: ("lead.created" | "lead.updated" | "project.registered" | "project.updated" | "project.invalidated" | "project.reversed" | "certificate.issued" | "certificate.revoked" | "coins.changed" | "voucher.created" | "voucher.updated" | "budget.changed" | "budget_request.created" | "budget_request.updated")[];
                    /** @description Events that happen while it is off are not sent later */
                    active?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Our CRM",
                     *       "url": "https://crm.example/dealerhub",
                     *       "events": [
                     *         "lead.created",
                     *         "project.registered"
                     *       ],
                     *       "active": true,
                     *       "failingSince": null,
                     *       "previousSecretUntil": null,
                     *       "createdAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rotateWebhookSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Our CRM",
                     *       "url": "https://crm.example/dealerhub",
                     *       "events": [
                     *         "lead.created",
                     *         "project.registered"
                     *       ],
                     *       "active": true,
                     *       "failingSince": null,
                     *       "previousSecretUntil": "2026-06-02T12:00:00.000Z",
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "secret": "whsec_YW4gZXhhbXBsZSwgbm90IGEgcmVhbCBzZWNyZXQuLi4="
                     *     }
                     */
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5b0c9c1e-7f43-4a55-9d0a-3c2f1b6e8a71",
                     *       "payload": {
                     *         "type": "webhook.test",
                     *         "timestamp": "2026-05-04T10:00:00.000Z",
                     *         "data": {
                     *           "id": 1,
                     *           "version": 1,
                     *           "brand": null,
                     *           "partnerID": null
                     *         }
                     *       },
                     *       "status": "DELIVERED",
                     *       "attempts": 1,
                     *       "lastAttemptAt": "2026-05-04T10:00:01.000Z",
                     *       "nextAttemptAt": null,
                     *       "responseStatus": 204,
                     *       "failure": null,
                     *       "durationMs": 84
                     *     }
                     */
                    "application/json": components["schemas"]["WebhookMessage"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhookMessages: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "CREATED_ASC" | "CREATED_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description `PENDING` will be tried again by itself; `FAILED` will not */
                status?: "PENDING" | "DELIVERED" | "FAILED";
                type?: "lead.created" | "lead.updated" | "project.registered" | "project.updated" | "project.invalidated" | "project.reversed" | "certificate.issued" | "certificate.revoked" | "coins.changed" | "voucher.created" | "voucher.updated" | "budget.changed" | "budget_request.created" | "budget_request.updated" | "webhook.test";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": "5b0c9c1e-7f43-4a55-9d0a-3c2f1b6e8a71",
                     *           "payload": {
                     *             "type": "project.registered",
                     *             "timestamp": "2026-05-04T10:00:00.000Z",
                     *             "data": {
                     *               "id": 815,
                     *               "version": 2,
                     *               "brand": "default",
                     *               "partnerID": 41
                     *             }
                     *           },
                     *           "status": "DELIVERED",
                     *           "attempts": 1,
                     *           "lastAttemptAt": "2026-05-04T10:00:01.000Z",
                     *           "nextAttemptAt": null,
                     *           "responseStatus": 204,
                     *           "failure": null,
                     *           "durationMs": 84
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["WebhookMessage"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replayWebhookMessage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                messageID: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5b0c9c1e-7f43-4a55-9d0a-3c2f1b6e8a71",
                     *       "payload": {
                     *         "type": "project.registered",
                     *         "timestamp": "2026-05-04T10:00:00.000Z",
                     *         "data": {
                     *           "id": 815,
                     *           "version": 2,
                     *           "brand": "default",
                     *           "partnerID": 41
                     *         }
                     *       },
                     *       "status": "DELIVERED",
                     *       "attempts": 1,
                     *       "lastAttemptAt": "2026-05-04T10:00:01.000Z",
                     *       "nextAttemptAt": null,
                     *       "responseStatus": 204,
                     *       "failure": null,
                     *       "durationMs": 84
                     *     }
                     */
                    "application/json": components["schemas"]["WebhookMessage"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replayFailedWebhookMessages: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "queued": 12
                     *     }
                     */
                    "application/json": {
                        queued: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    proposeDistributor: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Default: the caller's company */
                installerID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Example Wholesale"
                 *     }
                 */
                "application/json": {
                    name: string;
                    /**
                     * @description Default: the installer's
                     * @example DE
                     */
                    country?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Example Wholesale",
                     *       "countries": [
                     *         "AT",
                     *         "DE"
                     *       ],
                     *       "status": "PROPOSED",
                     *       "partner": null,
                     *       "proposedBy": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "installerCount": null
                     *     }
                     */
                    "application/json": components["schemas"]["Distributor"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDefaultDistributor: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Default: the caller's company */
                installerID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "distributor": {
                     *         "id": 1,
                     *         "name": "Example Wholesale",
                     *         "countries": [
                     *           "AT",
                     *           "DE"
                     *         ],
                     *         "status": "LISTED",
                     *         "partner": null,
                     *         "proposedBy": null,
                     *         "installerCount": 12
                     *       }
                     *     }
                     */
                    "application/json": {
                        distributor: components["schemas"]["Distributor"] | null;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setDefaultDistributor: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Default: the caller's company */
                installerID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "distributorID": 1
                 *     }
                 */
                "application/json": {
                    distributorID: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "distributor": {
                     *         "id": 1,
                     *         "name": "Example Wholesale",
                     *         "countries": [
                     *           "AT",
                     *           "DE"
                     *         ],
                     *         "status": "LISTED",
                     *         "partner": null,
                     *         "proposedBy": null,
                     *         "installerCount": 12
                     *       }
                     *     }
                     */
                    "application/json": {
                        distributor: components["schemas"]["Distributor"] | null;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLinkedInstallers: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "CITY_ASC" | "CITY_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Default: the caller's own; for staff, any */
                distributorID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 41,
                     *           "name": "Example Solar",
                     *           "zipcode": "10115",
                     *           "city": "Berlin",
                     *           "country": "DE"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["LinkedInstaller"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    linkInstaller: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                installerID: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unlinkInstaller: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                installerID: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDistributors: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "STATUS_ASC" | "STATUS_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /**
                 * @description Those that serve it
                 * @example DE
                 */
                country?: string;
                /** @description Default: all but `ARCHIVED` */
                status?: ("LISTED" | "PROPOSED" | "ARCHIVED")[];
                /** @description Leave out what other installers have proposed */
                installerID?: number;
                /** @description Only the one that the caller acts for */
                own?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 1,
                     *           "name": "Example Wholesale",
                     *           "countries": [
                     *             "AT",
                     *             "DE"
                     *           ],
                     *           "status": "LISTED",
                     *           "partner": null,
                     *           "proposedBy": null,
                     *           "installerCount": 12
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Distributor"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createDistributor: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Example Wholesale",
                 *       "countries": [
                 *         "AT",
                 *         "DE"
                 *       ]
                 *     }
                 */
                "application/json": {
                    name: string;
                    countries: string[];
                    partnerID?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Example Wholesale",
                     *       "countries": [
                     *         "AT",
                     *         "DE"
                     *       ],
                     *       "status": "LISTED",
                     *       "partner": null,
                     *       "proposedBy": null,
                     *       "installerCount": 12
                     *     }
                     */
                    "application/json": components["schemas"]["Distributor"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importDistributors: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Report what would happen, and store nothing */
                dryRun?: boolean;
                /** @description `FIELD=COLUMN`, by header or letter; repeat it for each field. Without a column, the field is left out. */
                map?: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /** @example (the file) */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "created": 1,
                     *       "updated": 0,
                     *       "unchanged": 0,
                     *       "rejected": [],
                     *       "warnings": [],
                     *       "preview": [
                     *         {
                     *           "row": 2,
                     *           "name": "Example Wholesale",
                     *           "countries": [
                     *             "AT",
                     *             "DE"
                     *           ]
                     *         }
                     *       ],
                     *       "headers": [
                     *         "Name",
                     *         "Countries"
                     *       ],
                     *       "columns": [
                     *         {
                     *           "field": "name",
                     *           "column": "Name"
                     *         },
                     *         {
                     *           "field": "countries",
                     *           "column": "Countries"
                     *         }
                     *       ],
                     *       "unusedColumns": [],
                     *       "skippedSheets": []
                     *     }
                     */
                    "application/json": components["schemas"]["DistributorImportReport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDistributor: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Example Wholesale",
                     *       "countries": [
                     *         "AT",
                     *         "DE"
                     *       ],
                     *       "status": "LISTED",
                     *       "partner": null,
                     *       "proposedBy": null,
                     *       "installerCount": 12
                     *     }
                     */
                    "application/json": components["schemas"]["Distributor"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeDistributor: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "status": "LISTED"
                 *     }
                 */
                "application/json": {
                    name?: string;
                    countries?: string[];
                    partnerID?: number | null;
                    /**
                     * @description For a proposal, `LISTED` accepts it and `ARCHIVED` rejects it
                     * @enum {string}
                     */
                    status?: "LISTED" | "PROPOSED" | "ARCHIVED";
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Example Wholesale",
                     *       "countries": [
                     *         "AT",
                     *         "DE"
                     *       ],
                     *       "status": "LISTED",
                     *       "partner": null,
                     *       "proposedBy": null,
                     *       "installerCount": 12
                     *     }
                     */
                    "application/json": components["schemas"]["Distributor"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    mergeDistributor: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "targetID": 1
                 *     }
                 */
                "application/json": {
                    /** @description The listed distributor that stays */
                    targetID: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "name": "Example Wholesale",
                     *       "countries": [
                     *         "AT",
                     *         "DE"
                     *       ],
                     *       "status": "LISTED",
                     *       "partner": null,
                     *       "proposedBy": null,
                     *       "installerCount": 12
                     *     }
                     */
                    "application/json": components["schemas"]["Distributor"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "DELIVERY_ASC" | "DELIVERY_DESC" | "ORDER_ASC" | "ORDER_DESC" | "DATE_ASC" | "DATE_DESC" | "UPDATED_ASC" | "UPDATED_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                distributorID?: number;
                deliveredFrom?: string;
                deliveredTo?: string;
                /** @description Those whose panels changed then or later */
                updatedSince?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 1,
                     *           "orderNumber": "ORD-1001",
                     *           "deliveryNumber": "DN-2001",
                     *           "deliveredOn": "2026-05-04",
                     *           "distributor": {
                     *             "id": 1,
                     *             "name": "Example Wholesale"
                     *           },
                     *           "palletCount": 3,
                     *           "panelCount": 60,
                     *           "registeredCount": 20,
                     *           "updatedAt": "2026-05-04T08:30:00Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Delivery"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    saveDeliveries: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Report what would happen, and store nothing */
                dryRun?: boolean;
                /** @description For staff: whose deliveries these are. Default: the brand's own. */
                distributorID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deliveries": [
                 *         {
                 *           "orderNumber": "ORD-1001",
                 *           "deliveryNumber": "DN-2001",
                 *           "deliveredOn": "2026-05-04",
                 *           "pallets": [
                 *             {
                 *               "palletNumber": "PAL-3001",
                 *               "panels": [
                 *                 {
                 *                   "serialNumber": "SV100001",
                 *                   "model": "Alpha 405",
                 *                   "pmax": 407.2,
                 *                   "vpm": 42.3,
                 *                   "ipm": 9.63
                 *                 }
                 *               ]
                 *             }
                 *           ]
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": {
                    deliveries: {
                        orderNumber?: string | null;
                        deliveryNumber?: string | null;
                        deliveredOn?: string | null;
                        pallets: {
                            palletNumber?: string | null;
                            panels: {
                                serialNumber: string;
                                ean?: string | null;
                                /** @description A name or article number. A new panel needs this or `ean`. */
                                model?: string | null;
                                /** @description In watts */
                                pmax?: number | null;
                                /** @description In volts */
                                vpm?: number | null;
                                /** @description In amperes */
                                ipm?: number | null;
                            }[];
                        }[];
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "created": 1,
                     *       "updated": 0,
                     *       "unchanged": 0,
                     *       "rejected": [],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["DeliveriesReport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importDeliveries: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Report what would happen, and store nothing */
                dryRun?: boolean;
                /** @description `FIELD=COLUMN`, by header or letter; repeat it for each field. Without a column, the field is left out. */
                map?: string[];
                /** @description For staff: whose deliveries these are. Default: the brand's own. */
                distributorID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /** @example (the file) */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "created": 0,
                     *       "updated": 1,
                     *       "unchanged": 0,
                     *       "rejected": [],
                     *       "warnings": [],
                     *       "preview": [
                     *         {
                     *           "row": 2,
                     *           "orderNumber": "ORD-1001",
                     *           "deliveryNumber": "DN-2001",
                     *           "deliveredOn": "2026-05-04",
                     *           "serialNumber": "SV100001",
                     *           "model": "Alpha 405",
                     *           "pmax": 407.2,
                     *           "vpm": 42.3,
                     *           "ipm": 9.63,
                     *           "palletNumber": "PAL-3001"
                     *         }
                     *       ],
                     *       "headers": [
                     *         "S/N",
                     *         "Pmpp"
                     *       ],
                     *       "columns": [
                     *         {
                     *           "field": "serialNumber",
                     *           "column": "S/N"
                     *         },
                     *         {
                     *           "field": "pmax",
                     *           "column": "Pmpp"
                     *         }
                     *       ],
                     *       "unusedColumns": [],
                     *       "skippedSheets": []
                     *     }
                     */
                    "application/json": components["schemas"]["DeliveryImportReport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDeliveryTemplate: {
        parameters: {
            query?: {
                format?: "csv" | "xlsx";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example Order number,Delivery number,… */
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    searchDeliveries: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Give every level, down to the panels */
                fetchChildren?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "serialNumber": "SV100001"
                 *     }
                 */
                "application/json": components["schemas"]["DeliverySearchInput"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "type": "ORDER",
                     *           "number": "ORD-1001",
                     *           "childrenSize": 1,
                     *           "leafSize": 1,
                     *           "childrenRequest": {
                     *             "serialNumber": "SV100001"
                     *           },
                     *           "children": [
                     *             {
                     *               "type": "DELIVERY",
                     *               "number": "DN-2001",
                     *               "childrenSize": 1,
                     *               "leafSize": 1,
                     *               "childrenRequest": {
                     *                 "serialNumber": "SV100001"
                     *               },
                     *               "children": [
                     *                 {
                     *                   "type": "PALLET",
                     *                   "number": "PAL-3001",
                     *                   "childrenSize": 1,
                     *                   "leafSize": 1,
                     *                   "childrenRequest": {
                     *                     "serialNumber": "SV100001"
                     *                   },
                     *                   "children": [
                     *                     {
                     *                       "type": "PANEL",
                     *                       "number": "SV100001",
                     *                       "childrenSize": 0,
                     *                       "leafSize": 1,
                     *                       "childrenRequest": {
                     *                         "serialNumber": "SV100001"
                     *                       },
                     *                       "children": [],
                     *                       "panel": {
                     *                         "orderNumber": "ORD-1001",
                     *                         "deliveryNumber": "DN-2001",
                     *                         "deliveredOn": "2026-05-04",
                     *                         "serialNumber": "SV100001",
                     *                         "model": "Alpha 405",
                     *                         "pmax": 407.2,
                     *                         "vpm": 42.3,
                     *                         "ipm": 9.63,
                     *                         "palletNumber": "PAL-3001",
                     *                         "ean": null,
                     *                         "productID": 7,
                     *                         "registered": false,
                     *                         "projectID": null
                     *                       }
                     *                     }
                     *                   ]
                     *                 }
                     *               ]
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["DeliveryNode"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listFlashData: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "SERIAL_ASC" | "SERIAL_DESC" | "PALLET_ASC" | "PALLET_DESC" | "PMAX_ASC" | "PMAX_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description If no panel has it, it is taken for a pallet number */
                serialNumber?: string | null;
                palletNr?: string | null;
                /** @description The delivery number */
                shippingERP?: string | null;
                /** @description The order number */
                orderERP?: string | null;
                /** @description For staff, and for the distributor whose delivery it is */
                deliveryID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "orderNumber": "ORD-1001",
                     *           "deliveryNumber": "DN-2001",
                     *           "deliveredOn": "2026-05-04",
                     *           "serialNumber": "SV100001",
                     *           "model": "Alpha 405",
                     *           "pmax": 407.2,
                     *           "vpm": 42.3,
                     *           "ipm": 9.63,
                     *           "palletNumber": "PAL-3001",
                     *           "ean": null,
                     *           "productID": 7,
                     *           "registered": false,
                     *           "projectID": null
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["FlashPanel"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDuplicatedSerials: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "SERIAL_ASC" | "SERIAL_DESC" | "PROJECTS_ASC" | "PROJECTS_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Leave out reversed projects */
                withoutReversed?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "serialNumber": "SV100001",
                     *           "projects": [
                     *             {
                     *               "id": 5,
                     *               "name": "Garden house",
                     *               "status": "REGISTERED",
                     *               "installer": {
                     *                 "id": 41,
                     *                 "name": "Example Solar"
                     *               }
                     *             },
                     *             {
                     *               "id": 9,
                     *               "name": "Barn",
                     *               "status": "CONCEPT",
                     *               "installer": {
                     *                 "id": 41,
                     *                 "name": "Example Solar"
                     *               }
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["DuplicatedSerial"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 1,
                     *       "orderNumber": "ORD-1001",
                     *       "deliveryNumber": "DN-2001",
                     *       "deliveredOn": "2026-05-04",
                     *       "distributor": {
                     *         "id": 1,
                     *         "name": "Example Wholesale"
                     *       },
                     *       "palletCount": 3,
                     *       "panelCount": 60,
                     *       "registeredCount": 20,
                     *       "updatedAt": "2026-05-04T08:30:00Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeDeliveredPanels: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "serialNumbers": [
                 *         "SV100001"
                 *       ]
                 *     }
                 */
                "application/json": {
                    serialNumbers: string[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "removed": 1
                     *     }
                     */
                    "application/json": {
                        removed: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listConsumers: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "UPDATED_ASC" | "UPDATED_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                partnerID?: number;
                lastname?: string;
                email?: string;
                updatedSince?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "consumerID": 5,
                     *           "type": "PRIVATE",
                     *           "name": "Alex Example",
                     *           "person": {
                     *             "salutation": "EMPTY",
                     *             "title": null,
                     *             "firstname": "Alex",
                     *             "lastname": "Example",
                     *             "birthdate": null,
                     *             "email": "alex@example.com",
                     *             "phone": null,
                     *             "phonemobile": null,
                     *             "fax": null,
                     *             "address": null
                     *           },
                     *           "company": null,
                     *           "homepage": null,
                     *           "taxnumber": null,
                     *           "salestaxid": null,
                     *           "gln": null,
                     *           "erpnumber": null,
                     *           "language": null,
                     *           "updatedAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Consumer"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createConsumer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "person": {
                 *         "firstname": "Alex",
                 *         "lastname": "Example",
                 *         "email": "alex@example.com"
                 *       }
                 *     }
                 */
                "application/json": {
                    /**
                     * @description Default: `BUSINESS` if there is a company
                     * @enum {string}
                     */
                    type?: "PRIVATE" | "BUSINESS";
                    person?: {
                        /** @enum {string} */
                        salutation?: "EMPTY" | "MR" | "MS";
                        title?: string | null;
                        firstname?: string | null;
                        lastname?: string | null;
                        birthdate?: string | null;
                        email?: string | null;
                        phone?: string | null;
                        phonemobile?: string | null;
                        fax?: string | null;
                        address?: {
                            street?: string | null;
                            nr?: string | null;
                            complement?: string | null;
                            zipcode?: string | null;
                            city?: string | null;
                            state?: string | null;
                            /** @example DE */
                            country: string;
                        } | null;
                    };
                    /** @description For a business only */
                    company?: string | null;
                    homepage?: string | null;
                    taxnumber?: string | null;
                    salestaxid?: string | null;
                    gln?: string | null;
                    /** @description The partner's own customer number */
                    erpnumber?: string | null;
                    /** @description Of documents and mail. Default: by the country. */
                    language?: string | null;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "consumerID": 5,
                     *       "type": "PRIVATE",
                     *       "name": "Alex Example",
                     *       "person": {
                     *         "salutation": "EMPTY",
                     *         "title": null,
                     *         "firstname": "Alex",
                     *         "lastname": "Example",
                     *         "birthdate": null,
                     *         "email": "alex@example.com",
                     *         "phone": null,
                     *         "phonemobile": null,
                     *         "fax": null,
                     *         "address": null
                     *       },
                     *       "company": null,
                     *       "homepage": null,
                     *       "taxnumber": null,
                     *       "salestaxid": null,
                     *       "gln": null,
                     *       "erpnumber": null,
                     *       "language": null,
                     *       "updatedAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Consumer"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getConsumer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "consumerID": 5,
                     *       "type": "PRIVATE",
                     *       "name": "Alex Example",
                     *       "person": {
                     *         "salutation": "EMPTY",
                     *         "title": null,
                     *         "firstname": "Alex",
                     *         "lastname": "Example",
                     *         "birthdate": null,
                     *         "email": "alex@example.com",
                     *         "phone": null,
                     *         "phonemobile": null,
                     *         "fax": null,
                     *         "address": null
                     *       },
                     *       "company": null,
                     *       "homepage": null,
                     *       "taxnumber": null,
                     *       "salestaxid": null,
                     *       "gln": null,
                     *       "erpnumber": null,
                     *       "language": null,
                     *       "updatedAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Consumer"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceConsumer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "person": {
                 *         "firstname": "Alex",
                 *         "lastname": "Example",
                 *         "email": "alex@example.com"
                 *       }
                 *     }
                 */
                "application/json": {
                    /**
                     * @description Default: `BUSINESS` if there is a company
                     * @enum {string}
                     */
                    type?: "PRIVATE" | "BUSINESS";
                    person?: {
                        /** @enum {string} */
                        salutation?: "EMPTY" | "MR" | "MS";
                        title?: string | null;
                        firstname?: string | null;
                        lastname?: string | null;
                        birthdate?: string | null;
                        email?: string | null;
                        phone?: string | null;
                        phonemobile?: string | null;
                        fax?: string | null;
                        address?: {
                            street?: string | null;
                            nr?: string | null;
                            complement?: string | null;
                            zipcode?: string | null;
                            city?: string | null;
                            state?: string | null;
                            /** @example DE */
                            country: string;
                        } | null;
                    };
                    /** @description For a business only */
                    company?: string | null;
                    homepage?: string | null;
                    taxnumber?: string | null;
                    salestaxid?: string | null;
                    gln?: string | null;
                    /** @description The partner's own customer number */
                    erpnumber?: string | null;
                    /** @description Of documents and mail. Default: by the country. */
                    language?: string | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "consumerID": 5,
                     *       "type": "PRIVATE",
                     *       "name": "Alex Example",
                     *       "person": {
                     *         "salutation": "EMPTY",
                     *         "title": null,
                     *         "firstname": "Alex",
                     *         "lastname": "Example",
                     *         "birthdate": null,
                     *         "email": "alex@example.com",
                     *         "phone": null,
                     *         "phonemobile": null,
                     *         "fax": null,
                     *         "address": null
                     *       },
                     *       "company": null,
                     *       "homepage": null,
                     *       "taxnumber": null,
                     *       "salestaxid": null,
                     *       "gln": null,
                     *       "erpnumber": null,
                     *       "language": null,
                     *       "updatedAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Consumer"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createAndRegisterProject: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Run every check, store nothing, and answer 200 */
                dryRun?: boolean;
            };
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "externalID": "crm-4711",
                 *       "name": "Harbour Street roof",
                 *       "systemSize": 0.405,
                 *       "installationPlace": "ROOFTOP",
                 *       "installationType": "RESIDENTIAL",
                 *       "installationDate": "2026-05-04",
                 *       "distributorID": 1,
                 *       "consumer": {
                 *         "person": {
                 *           "firstname": "Alex",
                 *           "lastname": "Example",
                 *           "email": "alex@example.com"
                 *         }
                 *       },
                 *       "installationSite": {
                 *         "address": {
                 *           "street": "Harbour Street",
                 *           "nr": "1",
                 *           "zipcode": "2000",
                 *           "city": "Sydney",
                 *           "state": "NSW",
                 *           "country": "AU"
                 *         }
                 *       },
                 *       "panels": [
                 *         {
                 *           "serialnumber": "A405-000123"
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": {
                    name: string;
                    /** @description The id in the caller's own system, unique for the installer */
                    externalID?: string | null;
                    description?: string | null;
                    installationPlace?: ("ROOFTOP" | "GROUND_MOUNT") | null;
                    installationType?: ("RESIDENTIAL" | "COMMERCIAL") | null;
                    /** @description In kWp */
                    systemSize?: number | null;
                    installationDate?: string | null;
                    invoiceDate?: string | null;
                    /** @description Default: the caller's company. Staff and distributors must give it. */
                    installerID?: number;
                    /** @description Default: the installer's default distributor */
                    distributorID?: number | null;
                    consumer?: {
                        /**
                         * @description Default: `BUSINESS` if there is a company
                         * @enum {string}
                         */
                        type?: "PRIVATE" | "BUSINESS";
                        person?: {
                            /** @enum {string} */
                            salutation?: "EMPTY" | "MR" | "MS";
                            title?: string | null;
                            firstname?: string | null;
                            lastname?: string | null;
                            birthdate?: string | null;
                            email?: string | null;
                            phone?: string | null;
                            phonemobile?: string | null;
                            fax?: string | null;
                            address?: {
                                street?: string | null;
                                nr?: string | null;
                                complement?: string | null;
                                zipcode?: string | null;
                                city?: string | null;
                                state?: string | null;
                                /** @example DE */
                                country: string;
                            } | null;
                        };
                        /** @description For a business only */
                        company?: string | null;
                        homepage?: string | null;
                        taxnumber?: string | null;
                        salestaxid?: string | null;
                        gln?: string | null;
                        /** @description The partner's own customer number */
                        erpnumber?: string | null;
                        /** @description Of documents and mail. Default: by the country. */
                        language?: string | null;
                        consumerID?: number;
                    } | null;
                    installationSite?: {
                        address: {
                            street?: string | null;
                            nr?: string | null;
                            complement?: string | null;
                            zipcode?: string | null;
                            city?: string | null;
                            state?: string | null;
                            /** @example DE */
                            country: string;
                        };
                        company?: string | null;
                        /** @description The contact at the site, if that is not the consumer */
                        person?: {
                            /**
                             * @default EMPTY
                             * @enum {string}
                             */
                            salutation?: "EMPTY" | "MR" | "MS";
                            title?: string | null;
                            firstname?: string | null;
                            lastname?: string | null;
                            email?: string | null;
                            phone?: string | null;
                        } | null;
                    } | null;
                    /** @description Mail the certificate to the consumer. Default: true. */
                    sendToConsumer?: boolean;
                    /** @description Mail the certificate to the installer. Default: false. */
                    sendToInstaller?: boolean;
                    /** @description The lead that it came from. Without `consumer`, the visitor becomes the consumer. */
                    leadID?: number;
                    panels?: components["schemas"]["PanelRequestInput"][];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "dryRun": true,
                     *       "registeredSystemSize": 0.405,
                     *       "panelCount": 1,
                     *       "unverifiedPanelCount": 0,
                     *       "warnings": []
                     *     }
                     */
                    "application/json": {
                        /** @description In kWp, by the catalog's wattage of the panels */
                        registeredSystemSize: number;
                        panelCount: number;
                        /** @description Panels with a serial that no delivery has */
                        unverifiedPanelCount: number;
                        /** @enum {boolean} */
                        dryRun: true;
                        warnings: components["schemas"]["ProjectWarning"][];
                    };
                };
            };
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 12,
                     *       "externalID": "crm-4711",
                     *       "status": "REGISTERED",
                     *       "statusCode": 2,
                     *       "version": 1,
                     *       "updatedAt": "2026-05-04T09:30:00.000Z",
                     *       "name": "Harbour Street roof",
                     *       "systemSize": 0.405,
                     *       "installationPlace": "ROOFTOP",
                     *       "installationType": "RESIDENTIAL",
                     *       "installationDate": "2026-05-04",
                     *       "brand": "default",
                     *       "description": null,
                     *       "statusReason": null,
                     *       "source": "THIRD_PARTY",
                     *       "registeredSystemSize": 0.405,
                     *       "sizeCategory": "UP_TO_25_KWP",
                     *       "panelCount": 1,
                     *       "unverifiedPanelCount": 0,
                     *       "invoiceDate": null,
                     *       "installer": {
                     *         "id": 3,
                     *         "name": "Example Solar"
                     *       },
                     *       "distributor": {
                     *         "id": 1,
                     *         "name": "Example Wholesale"
                     *       },
                     *       "consumer": {
                     *         "consumerID": 5,
                     *         "type": "PRIVATE",
                     *         "name": "Alex Example",
                     *         "person": {
                     *           "salutation": "EMPTY",
                     *           "title": null,
                     *           "firstname": "Alex",
                     *           "lastname": "Example",
                     *           "birthdate": null,
                     *           "email": "alex@example.com",
                     *           "phone": null,
                     *           "phonemobile": null,
                     *           "fax": null,
                     *           "address": null
                     *         },
                     *         "company": null,
                     *         "homepage": null,
                     *         "taxnumber": null,
                     *         "salestaxid": null,
                     *         "gln": null,
                     *         "erpnumber": null,
                     *         "language": null,
                     *         "updatedAt": "2026-05-04T09:30:00.000Z"
                     *       },
                     *       "installationSite": {
                     *         "address": {
                     *           "street": "Harbour Street",
                     *           "nr": "1",
                     *           "zipcode": "2000",
                     *           "city": "Sydney",
                     *           "state": "NSW",
                     *           "country": "AU",
                     *           "complement": null
                     *         },
                     *         "company": null,
                     *         "person": null
                     *       },
                     *       "location": {
                     *         "lat": -33.87,
                     *         "lng": 151.21
                     *       },
                     *       "restricted": false,
                     *       "leadID": null,
                     *       "sendToConsumer": true,
                     *       "sendToInstaller": false,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "registeredAt": "2026-05-04T09:30:00.000Z",
                     *       "reversedAt": null,
                     *       "panelGroups": [
                     *         {
                     *           "productID": 7,
                     *           "model": "Alpha 405",
                     *           "watts": 405,
                     *           "quantity": 1,
                     *           "erp_order_nr": "SO-1001",
                     *           "erp_shipping_nr": "DN-2001",
                     *           "palletnumber": "PL-3001",
                     *           "family": "Alpha",
                     *           "withoutSerial": 0,
                     *           "unverified": 0,
                     *           "taken": 0
                     *         }
                     *       ],
                     *       "files": [],
                     *       "missing": [],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listProjects: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words of the name, customer, town or installer; or an id or a whole serial number */
                q?: string;
                sortOrder?: "ID_ASC" | "ID_DESC" | "NAME_ASC" | "NAME_DESC" | "STATUS_ASC" | "STATUS_DESC" | "SIZE_ASC" | "SIZE_DESC" | "INSTALLED_ASC" | "INSTALLED_DESC" | "REGISTERED_ASC" | "REGISTERED_DESC" | "UPDATED_ASC" | "UPDATED_DESC" | "CONSUMER_ASC" | "CONSUMER_DESC" | "INSTALLER_ASC" | "INSTALLER_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: all of the caller's brands. */
                brand?: string;
                ids?: number[];
                externalID?: string;
                status?: ("CONCEPT" | "REGISTERED" | "INVALID" | "REVERSED")[];
                /** @description Default: only with `status`, `ids`, `externalID` or `updatedSince` */
                showReversedProjects?: boolean;
                sources?: ("PORTAL" | "SCANNER" | "UPLOAD" | "THIRD_PARTY" | "ADMIN" | "ADMIN_UPLOAD" | "MIGRATION")[];
                installationType?: "RESIDENTIAL" | "COMMERCIAL";
                installationPlace?: "ROOFTOP" | "GROUND_MOUNT";
                sizeCategory?: "UP_TO_25_KWP" | "ABOVE_25_KWP";
                installerID?: number;
                installerCompany?: string;
                distributorID?: number;
                leadID?: number;
                consumerID?: number;
                consumerLastname?: string;
                consumerCompany?: string;
                /** @example DE */
                consumerCountry?: string;
                /** @description Of the site */
                city?: string;
                /**
                 * @description Of the site
                 * @example DE
                 */
                country?: string;
                /** @description The first day, in UTC */
                registeredFrom?: string;
                /** @description The last day, in UTC */
                registeredTo?: string;
                installedFrom?: string;
                installedTo?: string;
                serialnumber?: string;
                palletnumber?: string;
                /** @description The delivery number */
                erp_shipping_nr?: string;
                /** @description The order number */
                erp_order_nr?: string;
                productID?: number;
                ean?: string;
                /** @description A product's whole name */
                model?: string;
                /** @description Words of a product's name or EAN */
                productLike?: string;
                /** @description Whether it has serials that no delivery has */
                unverified?: boolean;
                updatedSince?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 12,
                     *           "externalID": "crm-4711",
                     *           "status": "REGISTERED",
                     *           "statusCode": 2,
                     *           "version": 1,
                     *           "updatedAt": "2026-05-04T09:30:00.000Z",
                     *           "name": "Harbour Street roof",
                     *           "systemSize": 0.405,
                     *           "installationPlace": "ROOFTOP",
                     *           "installationType": "RESIDENTIAL",
                     *           "installationDate": "2026-05-04",
                     *           "brand": "default",
                     *           "description": null,
                     *           "statusReason": null,
                     *           "source": "THIRD_PARTY",
                     *           "registeredSystemSize": 0.405,
                     *           "sizeCategory": "UP_TO_25_KWP",
                     *           "panelCount": 1,
                     *           "unverifiedPanelCount": 0,
                     *           "invoiceDate": null,
                     *           "installer": {
                     *             "id": 3,
                     *             "name": "Example Solar"
                     *           },
                     *           "distributor": {
                     *             "id": 1,
                     *             "name": "Example Wholesale"
                     *           },
                     *           "consumer": {
                     *             "consumerID": 5,
                     *             "type": "PRIVATE",
                     *             "name": "Alex Example",
                     *             "person": {
                     *               "salutation": "EMPTY",
                     *               "title": null,
                     *               "firstname": "Alex",
                     *               "lastname": "Example",
                     *               "birthdate": null,
                     *               "email": "alex@example.com",
                     *               "phone": null,
                     *               "phonemobile": null,
                     *               "fax": null,
                     *               "address": null
                     *             },
                     *             "company": null,
                     *             "homepage": null,
                     *             "taxnumber": null,
                     *             "salestaxid": null,
                     *             "gln": null,
                     *             "erpnumber": null,
                     *             "language": null,
                     *             "updatedAt": "2026-05-04T09:30:00.000Z"
                     *           },
                     *           "installationSite": {
                     *             "address": {
                     *               "street": "Harbour Street",
                     *               "nr": "1",
                     *               "zipcode": "2000",
                     *               "city": "Sydney",
                     *               "state": "NSW",
                     *               "country": "AU",
                     *               "complement": null
                     *             },
                     *             "company": null,
                     *             "person": null
                     *           },
                     *           "location": {
                     *             "lat": -33.87,
                     *             "lng": 151.21
                     *           },
                     *           "restricted": false,
                     *           "leadID": null,
                     *           "sendToConsumer": true,
                     *           "sendToInstaller": false,
                     *           "createdAt": "2026-05-04T09:30:00.000Z",
                     *           "registeredAt": "2026-05-04T09:30:00.000Z",
                     *           "reversedAt": null
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ListedProject"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createProject: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Harbour Street roof"
                 *     }
                 */
                "application/json": {
                    name: string;
                    /** @description The id in the caller's own system, unique for the installer */
                    externalID?: string | null;
                    description?: string | null;
                    installationPlace?: ("ROOFTOP" | "GROUND_MOUNT") | null;
                    installationType?: ("RESIDENTIAL" | "COMMERCIAL") | null;
                    /** @description In kWp */
                    systemSize?: number | null;
                    installationDate?: string | null;
                    invoiceDate?: string | null;
                    /** @description Default: the caller's company. Staff and distributors must give it. */
                    installerID?: number;
                    /** @description Default: the installer's default distributor */
                    distributorID?: number | null;
                    consumer?: {
                        /**
                         * @description Default: `BUSINESS` if there is a company
                         * @enum {string}
                         */
                        type?: "PRIVATE" | "BUSINESS";
                        person?: {
                            /** @enum {string} */
                            salutation?: "EMPTY" | "MR" | "MS";
                            title?: string | null;
                            firstname?: string | null;
                            lastname?: string | null;
                            birthdate?: string | null;
                            email?: string | null;
                            phone?: string | null;
                            phonemobile?: string | null;
                            fax?: string | null;
                            address?: {
                                street?: string | null;
                                nr?: string | null;
                                complement?: string | null;
                                zipcode?: string | null;
                                city?: string | null;
                                state?: string | null;
                                /** @example DE */
                                country: string;
                            } | null;
                        };
                        /** @description For a business only */
                        company?: string | null;
                        homepage?: string | null;
                        taxnumber?: string | null;
                        salestaxid?: string | null;
                        gln?: string | null;
                        /** @description The partner's own customer number */
                        erpnumber?: string | null;
                        /** @description Of documents and mail. Default: by the country. */
                        language?: string | null;
                        consumerID?: number;
                    } | null;
                    installationSite?: {
                        address: {
                            street?: string | null;
                            nr?: string | null;
                            complement?: string | null;
                            zipcode?: string | null;
                            city?: string | null;
                            state?: string | null;
                            /** @example DE */
                            country: string;
                        };
                        company?: string | null;
                        /** @description The contact at the site, if that is not the consumer */
                        person?: {
                            /**
                             * @default EMPTY
                             * @enum {string}
                             */
                            salutation?: "EMPTY" | "MR" | "MS";
                            title?: string | null;
                            firstname?: string | null;
                            lastname?: string | null;
                            email?: string | null;
                            phone?: string | null;
                        } | null;
                    } | null;
                    /** @description Mail the certificate to the consumer. Default: true. */
                    sendToConsumer?: boolean;
                    /** @description Mail the certificate to the installer. Default: false. */
                    sendToInstaller?: boolean;
                    /** @description The lead that it came from. Without `consumer`, the visitor becomes the consumer. */
                    leadID?: number;
                    panels?: components["schemas"]["PanelRequestInput"][];
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 12,
                     *       "externalID": "crm-4711",
                     *       "status": "CONCEPT",
                     *       "statusCode": 0,
                     *       "version": 1,
                     *       "updatedAt": "2026-05-04T09:30:00.000Z",
                     *       "name": "Harbour Street roof",
                     *       "systemSize": 0.405,
                     *       "installationPlace": "ROOFTOP",
                     *       "installationType": "RESIDENTIAL",
                     *       "installationDate": "2026-05-04",
                     *       "brand": "default",
                     *       "description": null,
                     *       "statusReason": null,
                     *       "source": "THIRD_PARTY",
                     *       "registeredSystemSize": 0.405,
                     *       "sizeCategory": "UP_TO_25_KWP",
                     *       "panelCount": 1,
                     *       "unverifiedPanelCount": 0,
                     *       "invoiceDate": null,
                     *       "installer": {
                     *         "id": 3,
                     *         "name": "Example Solar"
                     *       },
                     *       "distributor": {
                     *         "id": 1,
                     *         "name": "Example Wholesale"
                     *       },
                     *       "consumer": {
                     *         "consumerID": 5,
                     *         "type": "PRIVATE",
                     *         "name": "Alex Example",
                     *         "person": {
                     *           "salutation": "EMPTY",
                     *           "title": null,
                     *           "firstname": "Alex",
                     *           "lastname": "Example",
                     *           "birthdate": null,
                     *           "email": "alex@example.com",
                     *           "phone": null,
                     *           "phonemobile": null,
                     *           "fax": null,
                     *           "address": null
                     *         },
                     *         "company": null,
                     *         "homepage": null,
                     *         "taxnumber": null,
                     *         "salestaxid": null,
                     *         "gln": null,
                     *         "erpnumber": null,
                     *         "language": null,
                     *         "updatedAt": "2026-05-04T09:30:00.000Z"
                     *       },
                     *       "installationSite": {
                     *         "address": {
                     *           "street": "Harbour Street",
                     *           "nr": "1",
                     *           "zipcode": "2000",
                     *           "city": "Sydney",
                     *           "state": "NSW",
                     *           "country": "AU",
                     *           "complement": null
                     *         },
                     *         "company": null,
                     *         "person": null
                     *       },
                     *       "location": {
                     *         "lat": -33.87,
                     *         "lng": 151.21
                     *       },
                     *       "restricted": false,
                     *       "leadID": null,
                     *       "sendToConsumer": true,
                     *       "sendToInstaller": false,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "registeredAt": null,
                     *       "reversedAt": null,
                     *       "panelGroups": [
                     *         {
                     *           "productID": 7,
                     *           "model": "Alpha 405",
                     *           "watts": 405,
                     *           "quantity": 1,
                     *           "erp_order_nr": "SO-1001",
                     *           "erp_shipping_nr": "DN-2001",
                     *           "palletnumber": "PL-3001",
                     *           "family": "Alpha",
                     *           "withoutSerial": 0,
                     *           "unverified": 0,
                     *           "taken": 0
                     *         }
                     *       ],
                     *       "files": [],
                     *       "missing": [],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 12,
                     *       "externalID": "crm-4711",
                     *       "status": "REGISTERED",
                     *       "statusCode": 2,
                     *       "version": 1,
                     *       "updatedAt": "2026-05-04T09:30:00.000Z",
                     *       "name": "Harbour Street roof",
                     *       "systemSize": 0.405,
                     *       "installationPlace": "ROOFTOP",
                     *       "installationType": "RESIDENTIAL",
                     *       "installationDate": "2026-05-04",
                     *       "brand": "default",
                     *       "description": null,
                     *       "statusReason": null,
                     *       "source": "THIRD_PARTY",
                     *       "registeredSystemSize": 0.405,
                     *       "sizeCategory": "UP_TO_25_KWP",
                     *       "panelCount": 1,
                     *       "unverifiedPanelCount": 0,
                     *       "invoiceDate": null,
                     *       "installer": {
                     *         "id": 3,
                     *         "name": "Example Solar"
                     *       },
                     *       "distributor": {
                     *         "id": 1,
                     *         "name": "Example Wholesale"
                     *       },
                     *       "consumer": {
                     *         "consumerID": 5,
                     *         "type": "PRIVATE",
                     *         "name": "Alex Example",
                     *         "person": {
                     *           "salutation": "EMPTY",
                     *           "title": null,
                     *           "firstname": "Alex",
                     *           "lastname": "Example",
                     *           "birthdate": null,
                     *           "email": "alex@example.com",
                     *           "phone": null,
                     *           "phonemobile": null,
                     *           "fax": null,
                     *           "address": null
                     *         },
                     *         "company": null,
                     *         "homepage": null,
                     *         "taxnumber": null,
                     *         "salestaxid": null,
                     *         "gln": null,
                     *         "erpnumber": null,
                     *         "language": null,
                     *         "updatedAt": "2026-05-04T09:30:00.000Z"
                     *       },
                     *       "installationSite": {
                     *         "address": {
                     *           "street": "Harbour Street",
                     *           "nr": "1",
                     *           "zipcode": "2000",
                     *           "city": "Sydney",
                     *           "state": "NSW",
                     *           "country": "AU",
                     *           "complement": null
                     *         },
                     *         "company": null,
                     *         "person": null
                     *       },
                     *       "location": {
                     *         "lat": -33.87,
                     *         "lng": 151.21
                     *       },
                     *       "restricted": false,
                     *       "leadID": null,
                     *       "sendToConsumer": true,
                     *       "sendToInstaller": false,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "registeredAt": "2026-05-04T09:30:00.000Z",
                     *       "reversedAt": null,
                     *       "panelGroups": [
                     *         {
                     *           "productID": 7,
                     *           "model": "Alpha 405",
                     *           "watts": 405,
                     *           "quantity": 1,
                     *           "erp_order_nr": "SO-1001",
                     *           "erp_shipping_nr": "DN-2001",
                     *           "palletnumber": "PL-3001",
                     *           "family": "Alpha",
                     *           "withoutSerial": 0,
                     *           "unverified": 0,
                     *           "taken": 0
                     *         }
                     *       ],
                     *       "files": [],
                     *       "missing": [],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteProject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeProject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "systemSize": 0.405,
                 *       "installationDate": "2026-05-04"
                 *     }
                 */
                "application/json": {
                    name?: string;
                    /** @description The id in the caller's own system, unique for the installer */
                    externalID?: string | null;
                    description?: string | null;
                    installationPlace?: ("ROOFTOP" | "GROUND_MOUNT") | null;
                    installationType?: ("RESIDENTIAL" | "COMMERCIAL") | null;
                    /** @description In kWp */
                    systemSize?: number | null;
                    installationDate?: string | null;
                    invoiceDate?: string | null;
                    /** @description Default: the caller's company. Staff and distributors must give it. */
                    installerID?: number;
                    /** @description Default: the installer's default distributor */
                    distributorID?: number | null;
                    consumer?: {
                        /**
                         * @description Default: `BUSINESS` if there is a company
                         * @enum {string}
                         */
                        type?: "PRIVATE" | "BUSINESS";
                        person?: {
                            /** @enum {string} */
                            salutation?: "EMPTY" | "MR" | "MS";
                            title?: string | null;
                            firstname?: string | null;
                            lastname?: string | null;
                            birthdate?: string | null;
                            email?: string | null;
                            phone?: string | null;
                            phonemobile?: string | null;
                            fax?: string | null;
                            address?: {
                                street?: string | null;
                                nr?: string | null;
                                complement?: string | null;
                                zipcode?: string | null;
                                city?: string | null;
                                state?: string | null;
                                /** @example DE */
                                country: string;
                            } | null;
                        };
                        /** @description For a business only */
                        company?: string | null;
                        homepage?: string | null;
                        taxnumber?: string | null;
                        salestaxid?: string | null;
                        gln?: string | null;
                        /** @description The partner's own customer number */
                        erpnumber?: string | null;
                        /** @description Of documents and mail. Default: by the country. */
                        language?: string | null;
                        consumerID?: number;
                    } | null;
                    installationSite?: {
                        address: {
                            street?: string | null;
                            nr?: string | null;
                            complement?: string | null;
                            zipcode?: string | null;
                            city?: string | null;
                            state?: string | null;
                            /** @example DE */
                            country: string;
                        };
                        company?: string | null;
                        /** @description The contact at the site, if that is not the consumer */
                        person?: {
                            /**
                             * @default EMPTY
                             * @enum {string}
                             */
                            salutation?: "EMPTY" | "MR" | "MS";
                            title?: string | null;
                            firstname?: string | null;
                            lastname?: string | null;
                            email?: string | null;
                            phone?: string | null;
                        } | null;
                    } | null;
                    /** @description Mail the certificate to the consumer. Default: true. */
                    sendToConsumer?: boolean;
                    /** @description Mail the certificate to the installer. Default: false. */
                    sendToInstaller?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 12,
                     *       "externalID": "crm-4711",
                     *       "status": "REGISTERED",
                     *       "statusCode": 2,
                     *       "version": 1,
                     *       "updatedAt": "2026-05-04T09:30:00.000Z",
                     *       "name": "Harbour Street roof",
                     *       "systemSize": 0.405,
                     *       "installationPlace": "ROOFTOP",
                     *       "installationType": "RESIDENTIAL",
                     *       "installationDate": "2026-05-04",
                     *       "brand": "default",
                     *       "description": null,
                     *       "statusReason": null,
                     *       "source": "THIRD_PARTY",
                     *       "registeredSystemSize": 0.405,
                     *       "sizeCategory": "UP_TO_25_KWP",
                     *       "panelCount": 1,
                     *       "unverifiedPanelCount": 0,
                     *       "invoiceDate": null,
                     *       "installer": {
                     *         "id": 3,
                     *         "name": "Example Solar"
                     *       },
                     *       "distributor": {
                     *         "id": 1,
                     *         "name": "Example Wholesale"
                     *       },
                     *       "consumer": {
                     *         "consumerID": 5,
                     *         "type": "PRIVATE",
                     *         "name": "Alex Example",
                     *         "person": {
                     *           "salutation": "EMPTY",
                     *           "title": null,
                     *           "firstname": "Alex",
                     *           "lastname": "Example",
                     *           "birthdate": null,
                     *           "email": "alex@example.com",
                     *           "phone": null,
                     *           "phonemobile": null,
                     *           "fax": null,
                     *           "address": null
                     *         },
                     *         "company": null,
                     *         "homepage": null,
                     *         "taxnumber": null,
                     *         "salestaxid": null,
                     *         "gln": null,
                     *         "erpnumber": null,
                     *         "language": null,
                     *         "updatedAt": "2026-05-04T09:30:00.000Z"
                     *       },
                     *       "installationSite": {
                     *         "address": {
                     *           "street": "Harbour Street",
                     *           "nr": "1",
                     *           "zipcode": "2000",
                     *           "city": "Sydney",
                     *           "state": "NSW",
                     *           "country": "AU",
                     *           "complement": null
                     *         },
                     *         "company": null,
                     *         "person": null
                     *       },
                     *       "location": {
                     *         "lat": -33.87,
                     *         "lng": 151.21
                     *       },
                     *       "restricted": false,
                     *       "leadID": null,
                     *       "sendToConsumer": true,
                     *       "sendToInstaller": false,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "registeredAt": "2026-05-04T09:30:00.000Z",
                     *       "reversedAt": null,
                     *       "panelGroups": [
                     *         {
                     *           "productID": 7,
                     *           "model": "Alpha 405",
                     *           "watts": 405,
                     *           "quantity": 1,
                     *           "erp_order_nr": "SO-1001",
                     *           "erp_shipping_nr": "DN-2001",
                     *           "palletnumber": "PL-3001",
                     *           "family": "Alpha",
                     *           "withoutSerial": 0,
                     *           "unverified": 0,
                     *           "taken": 0
                     *         }
                     *       ],
                     *       "files": [],
                     *       "missing": [],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    registerProject: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 12,
                     *       "externalID": "crm-4711",
                     *       "status": "REGISTERED",
                     *       "statusCode": 2,
                     *       "version": 1,
                     *       "updatedAt": "2026-05-04T09:30:00.000Z",
                     *       "name": "Harbour Street roof",
                     *       "systemSize": 0.405,
                     *       "installationPlace": "ROOFTOP",
                     *       "installationType": "RESIDENTIAL",
                     *       "installationDate": "2026-05-04",
                     *       "brand": "default",
                     *       "description": null,
                     *       "statusReason": null,
                     *       "source": "THIRD_PARTY",
                     *       "registeredSystemSize": 0.405,
                     *       "sizeCategory": "UP_TO_25_KWP",
                     *       "panelCount": 1,
                     *       "unverifiedPanelCount": 0,
                     *       "invoiceDate": null,
                     *       "installer": {
                     *         "id": 3,
                     *         "name": "Example Solar"
                     *       },
                     *       "distributor": {
                     *         "id": 1,
                     *         "name": "Example Wholesale"
                     *       },
                     *       "consumer": {
                     *         "consumerID": 5,
                     *         "type": "PRIVATE",
                     *         "name": "Alex Example",
                     *         "person": {
                     *           "salutation": "EMPTY",
                     *           "title": null,
                     *           "firstname": "Alex",
                     *           "lastname": "Example",
                     *           "birthdate": null,
                     *           "email": "alex@example.com",
                     *           "phone": null,
                     *           "phonemobile": null,
                     *           "fax": null,
                     *           "address": null
                     *         },
                     *         "company": null,
                     *         "homepage": null,
                     *         "taxnumber": null,
                     *         "salestaxid": null,
                     *         "gln": null,
                     *         "erpnumber": null,
                     *         "language": null,
                     *         "updatedAt": "2026-05-04T09:30:00.000Z"
                     *       },
                     *       "installationSite": {
                     *         "address": {
                     *           "street": "Harbour Street",
                     *           "nr": "1",
                     *           "zipcode": "2000",
                     *           "city": "Sydney",
                     *           "state": "NSW",
                     *           "country": "AU",
                     *           "complement": null
                     *         },
                     *         "company": null,
                     *         "person": null
                     *       },
                     *       "location": {
                     *         "lat": -33.87,
                     *         "lng": 151.21
                     *       },
                     *       "restricted": false,
                     *       "leadID": null,
                     *       "sendToConsumer": true,
                     *       "sendToInstaller": false,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "registeredAt": "2026-05-04T09:30:00.000Z",
                     *       "reversedAt": null,
                     *       "panelGroups": [
                     *         {
                     *           "productID": 7,
                     *           "model": "Alpha 405",
                     *           "watts": 405,
                     *           "quantity": 1,
                     *           "erp_order_nr": "SO-1001",
                     *           "erp_shipping_nr": "DN-2001",
                     *           "palletnumber": "PL-3001",
                     *           "family": "Alpha",
                     *           "withoutSerial": 0,
                     *           "unverified": 0,
                     *           "taken": 0
                     *         }
                     *       ],
                     *       "files": [],
                     *       "missing": [],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Project"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listProjectPins: {
        parameters: {
            query?: {
                /** @description Words of the name, customer, town or installer; or an id or a whole serial number */
                q?: string;
                /** @description A brand's slug. Default: all of the caller's brands. */
                brand?: string;
                ids?: number[];
                externalID?: string;
                status?: ("CONCEPT" | "REGISTERED" | "INVALID" | "REVERSED")[];
                /** @description Default: only with `status`, `ids`, `externalID` or `updatedSince` */
                showReversedProjects?: boolean;
                sources?: ("PORTAL" | "SCANNER" | "UPLOAD" | "THIRD_PARTY" | "ADMIN" | "ADMIN_UPLOAD" | "MIGRATION")[];
                installationType?: "RESIDENTIAL" | "COMMERCIAL";
                installationPlace?: "ROOFTOP" | "GROUND_MOUNT";
                sizeCategory?: "UP_TO_25_KWP" | "ABOVE_25_KWP";
                installerID?: number;
                installerCompany?: string;
                distributorID?: number;
                leadID?: number;
                consumerID?: number;
                consumerLastname?: string;
                consumerCompany?: string;
                /** @example DE */
                consumerCountry?: string;
                /** @description Of the site */
                city?: string;
                /**
                 * @description Of the site
                 * @example DE
                 */
                country?: string;
                /** @description The first day, in UTC */
                registeredFrom?: string;
                /** @description The last day, in UTC */
                registeredTo?: string;
                installedFrom?: string;
                installedTo?: string;
                serialnumber?: string;
                palletnumber?: string;
                /** @description The delivery number */
                erp_shipping_nr?: string;
                /** @description The order number */
                erp_order_nr?: string;
                productID?: number;
                ean?: string;
                /** @description A product's whole name */
                model?: string;
                /** @description Words of a product's name or EAN */
                productLike?: string;
                /** @description Whether it has serials that no delivery has */
                unverified?: boolean;
                updatedSince?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 12,
                     *           "name": "Harbour Street roof",
                     *           "status": "REGISTERED",
                     *           "lat": -33.87,
                     *           "lng": 151.21
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: {
                            id: number;
                            name: string;
                            /** @enum {string} */
                            status: "CONCEPT" | "REGISTERED" | "INVALID" | "REVERSED";
                            lat: number;
                            lng: number;
                        }[];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    summarizeProjects: {
        parameters: {
            query?: {
                /** @description Words of the name, customer, town or installer; or an id or a whole serial number */
                q?: string;
                /** @description A brand's slug. Default: all of the caller's brands. */
                brand?: string;
                ids?: number[];
                externalID?: string;
                status?: ("CONCEPT" | "REGISTERED" | "INVALID" | "REVERSED")[];
                /** @description Default: only with `status`, `ids`, `externalID` or `updatedSince` */
                showReversedProjects?: boolean;
                sources?: ("PORTAL" | "SCANNER" | "UPLOAD" | "THIRD_PARTY" | "ADMIN" | "ADMIN_UPLOAD" | "MIGRATION")[];
                installationType?: "RESIDENTIAL" | "COMMERCIAL";
                installationPlace?: "ROOFTOP" | "GROUND_MOUNT";
                sizeCategory?: "UP_TO_25_KWP" | "ABOVE_25_KWP";
                installerID?: number;
                installerCompany?: string;
                distributorID?: number;
                leadID?: number;
                consumerID?: number;
                consumerLastname?: string;
                consumerCompany?: string;
                /** @example DE */
                consumerCountry?: string;
                /** @description Of the site */
                city?: string;
                /**
                 * @description Of the site
                 * @example DE
                 */
                country?: string;
                /** @description The first day, in UTC */
                registeredFrom?: string;
                /** @description The last day, in UTC */
                registeredTo?: string;
                installedFrom?: string;
                installedTo?: string;
                serialnumber?: string;
                palletnumber?: string;
                /** @description The delivery number */
                erp_shipping_nr?: string;
                /** @description The order number */
                erp_order_nr?: string;
                productID?: number;
                ean?: string;
                /** @description A product's whole name */
                model?: string;
                /** @description Words of a product's name or EAN */
                productLike?: string;
                /** @description Whether it has serials that no delivery has */
                unverified?: boolean;
                updatedSince?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "statuses": [
                     *         {
                     *           "status": "REGISTERED",
                     *           "projects": 12,
                     *           "kwp": 97.2
                     *         }
                     *       ],
                     *       "years": [
                     *         {
                     *           "year": 2026,
                     *           "projects": 12,
                     *           "kwp": 97.2
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ProjectSummary"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    syncProjectStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12
                 *       ],
                 *       "externalIDs": [
                 *         "crm-4712"
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @default [] */
                    ids?: number[];
                    /** @default [] */
                    externalIDs?: string[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 12,
                     *           "externalID": "crm-4711",
                     *           "status": "REGISTERED",
                     *           "statusCode": 2,
                     *           "version": 1,
                     *           "updatedAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: {
                            id: number;
                            externalID: string | null;
                            /** @enum {string} */
                            status: "CONCEPT" | "REGISTERED" | "INVALID" | "REVERSED";
                            /** @description 0 concept, 2 registered, 3 invalid, 4 reversed */
                            statusCode: number;
                            /** @description Rises with every change */
                            version: number;
                            /** Format: date-time */
                            updatedAt: string;
                        }[];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listProjectPanels: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "ADDED_ASC" | "ADDED_DESC" | "SERIAL_ASC" | "SERIAL_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                serialnumber?: string;
                palletnumber?: string;
                /** @description The delivery number */
                erp_shipping_nr?: string;
                /** @description The order number */
                erp_order_nr?: string;
                productID?: number;
                verified?: boolean;
                taken?: boolean;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "productID": 7,
                     *           "model": "Alpha 405",
                     *           "watts": 405,
                     *           "quantity": 1,
                     *           "erp_order_nr": "SO-1001",
                     *           "erp_shipping_nr": "DN-2001",
                     *           "palletnumber": "PL-3001",
                     *           "serialnumber": "A405-000123",
                     *           "ean": null,
                     *           "verified": true,
                     *           "taken": false,
                     *           "pmax": 406.2,
                     *           "vpm": 42.4,
                     *           "ipm": 9.58
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ProjectPanel"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeProjectPanels: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "add": [
                 *         {
                 *           "serialnumber": "A405-000123"
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": {
                    /**
                     * @description Each removes the panels that fit all its fields
                     * @default []
                     */
                    remove?: {
                        serialnumber?: string;
                        palletnumber?: string;
                        /** @description The delivery number */
                        erp_shipping_nr?: string;
                        /** @description The order number */
                        erp_order_nr?: string;
                        productID?: number;
                        withoutSerial?: boolean;
                        /** @description Registered in another project */
                        taken?: boolean;
                    }[];
                    /** @default [] */
                    add?: components["schemas"]["PanelRequestInput"][];
                    /** @description Makes a draft's source `SCANNER` */
                    scanned?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "removed": 0,
                     *       "results": [
                     *         {
                     *           "rowNr": 1,
                     *           "outcome": "ADDED",
                     *           "serialnumber": "A405-000123",
                     *           "model": "Alpha 405",
                     *           "added": 1,
                     *           "unverified": 0,
                     *           "taken": 0,
                     *           "removedPrefix": null
                     *         }
                     *       ],
                     *       "project": {
                     *         "id": 12,
                     *         "externalID": "crm-4711",
                     *         "status": "REGISTERED",
                     *         "statusCode": 2,
                     *         "version": 1,
                     *         "updatedAt": "2026-05-04T09:30:00.000Z",
                     *         "name": "Harbour Street roof",
                     *         "systemSize": 0.405,
                     *         "installationPlace": "ROOFTOP",
                     *         "installationType": "RESIDENTIAL",
                     *         "installationDate": "2026-05-04",
                     *         "brand": "default",
                     *         "description": null,
                     *         "statusReason": null,
                     *         "source": "THIRD_PARTY",
                     *         "registeredSystemSize": 0.405,
                     *         "sizeCategory": "UP_TO_25_KWP",
                     *         "panelCount": 1,
                     *         "unverifiedPanelCount": 0,
                     *         "invoiceDate": null,
                     *         "installer": {
                     *           "id": 3,
                     *           "name": "Example Solar"
                     *         },
                     *         "distributor": {
                     *           "id": 1,
                     *           "name": "Example Wholesale"
                     *         },
                     *         "consumer": {
                     *           "consumerID": 5,
                     *           "type": "PRIVATE",
                     *           "name": "Alex Example",
                     *           "person": {
                     *             "salutation": "EMPTY",
                     *             "title": null,
                     *             "firstname": "Alex",
                     *             "lastname": "Example",
                     *             "birthdate": null,
                     *             "email": "alex@example.com",
                     *             "phone": null,
                     *             "phonemobile": null,
                     *             "fax": null,
                     *             "address": null
                     *           },
                     *           "company": null,
                     *           "homepage": null,
                     *           "taxnumber": null,
                     *           "salestaxid": null,
                     *           "gln": null,
                     *           "erpnumber": null,
                     *           "language": null,
                     *           "updatedAt": "2026-05-04T09:30:00.000Z"
                     *         },
                     *         "installationSite": {
                     *           "address": {
                     *             "street": "Harbour Street",
                     *             "nr": "1",
                     *             "zipcode": "2000",
                     *             "city": "Sydney",
                     *             "state": "NSW",
                     *             "country": "AU",
                     *             "complement": null
                     *           },
                     *           "company": null,
                     *           "person": null
                     *         },
                     *         "location": {
                     *           "lat": -33.87,
                     *           "lng": 151.21
                     *         },
                     *         "restricted": false,
                     *         "leadID": null,
                     *         "sendToConsumer": true,
                     *         "sendToInstaller": false,
                     *         "createdAt": "2026-05-04T09:30:00.000Z",
                     *         "registeredAt": "2026-05-04T09:30:00.000Z",
                     *         "reversedAt": null,
                     *         "panelGroups": [
                     *           {
                     *             "productID": 7,
                     *             "model": "Alpha 405",
                     *             "watts": 405,
                     *             "quantity": 1,
                     *             "erp_order_nr": "SO-1001",
                     *             "erp_shipping_nr": "DN-2001",
                     *             "palletnumber": "PL-3001",
                     *             "family": "Alpha",
                     *             "withoutSerial": 0,
                     *             "unverified": 0,
                     *             "taken": 0
                     *           }
                     *         ],
                     *         "files": [],
                     *         "missing": [],
                     *         "warnings": []
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @description Lines of the panel list */
                        removed: number;
                        results: components["schemas"]["PanelResult"][];
                        project: components["schemas"]["Project"];
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    uploadProjectFile: {
        parameters: {
            query: {
                name: string;
                type?: "AFFIDAVIT" | "COVER_PHOTO" | "DATA_PRIVACY" | "DOCUMENT" | "IBV0" | "IBV1" | "IBV2" | "INVOICE" | "MINUTES_OF_THE_CONSULTATION" | "ONE_SNAP_INVOICE" | "PHOTO" | "PROOF_OF_SELLOUT" | "PROOF_OF_SERVICE" | "QUESTION_ATTACHMENT" | "SERVICE_DOCUMENT" | "UNKNOWN" | "WARRANTY" | "WARRANTYCERT" | "PHYSICAL_CONTRACT" | "PRODUCT_LABEL" | "PRODUCTS_EXPOSITION";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /** @example (the file) */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fileID": 4,
                     *       "type": "INVOICE",
                     *       "name": "invoice.pdf",
                     *       "format": "application/pdf",
                     *       "size": 48213,
                     *       "createdAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Attachment"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    downloadProjectFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                fileID: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file) */
                    "*/*": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteProjectFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                fileID: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeProjectFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                fileID: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "INVOICE"
                 *     }
                 */
                "application/json": {
                    /** @enum {string} */
                    type: "AFFIDAVIT" | "COVER_PHOTO" | "DATA_PRIVACY" | "DOCUMENT" | "IBV0" | "IBV1" | "IBV2" | "INVOICE" | "MINUTES_OF_THE_CONSULTATION" | "ONE_SNAP_INVOICE" | "PHOTO" | "PROOF_OF_SELLOUT" | "PROOF_OF_SERVICE" | "QUESTION_ATTACHMENT" | "SERVICE_DOCUMENT" | "UNKNOWN" | "WARRANTY" | "WARRANTYCERT" | "PHYSICAL_CONTRACT" | "PRODUCT_LABEL" | "PRODUCTS_EXPOSITION";
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fileID": 4,
                     *       "type": "INVOICE",
                     *       "name": "invoice.pdf",
                     *       "format": "application/pdf",
                     *       "size": 48213,
                     *       "createdAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Attachment"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProjectHistory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "action": "REGISTERED",
                     *           "fields": [],
                     *           "author": "Sam Example",
                     *           "createdAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ProjectHistoryEntry"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    invalidateProjects: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12
                 *       ],
                 *       "reason": "The invoice is for other panels."
                 *     }
                 */
                "application/json": {
                    ids: number[];
                    /** @description The installer sees it */
                    reason: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 12,
                     *           "externalID": "crm-4711",
                     *           "status": "INVALID",
                     *           "statusCode": 3,
                     *           "version": 2,
                     *           "updatedAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: {
                            id: number;
                            externalID: string | null;
                            /** @enum {string} */
                            status: "CONCEPT" | "REGISTERED" | "INVALID" | "REVERSED";
                            /** @description 0 concept, 2 registered, 3 invalid, 4 reversed */
                            statusCode: number;
                            /** @description Rises with every change */
                            version: number;
                            /** Format: date-time */
                            updatedAt: string;
                        }[];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revalidateProjects: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12
                 *       ]
                 *     }
                 */
                "application/json": {
                    ids: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 12,
                     *           "externalID": "crm-4711",
                     *           "status": "REGISTERED",
                     *           "statusCode": 2,
                     *           "version": 2,
                     *           "updatedAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: {
                            id: number;
                            externalID: string | null;
                            /** @enum {string} */
                            status: "CONCEPT" | "REGISTERED" | "INVALID" | "REVERSED";
                            /** @description 0 concept, 2 registered, 3 invalid, 4 reversed */
                            statusCode: number;
                            /** @description Rises with every change */
                            version: number;
                            /** Format: date-time */
                            updatedAt: string;
                        }[];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reverseProjects: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12
                 *       ],
                 *       "reason": "Registered twice."
                 *     }
                 */
                "application/json": {
                    ids: number[];
                    /** @description The installer sees it */
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 12,
                     *           "externalID": "crm-4711",
                     *           "status": "REVERSED",
                     *           "statusCode": 4,
                     *           "version": 2,
                     *           "updatedAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: {
                            id: number;
                            externalID: string | null;
                            /** @enum {string} */
                            status: "CONCEPT" | "REGISTERED" | "INVALID" | "REVERSED";
                            /** @description 0 concept, 2 registered, 3 invalid, 4 reversed */
                            statusCode: number;
                            /** @description Rises with every change */
                            version: number;
                            /** Format: date-time */
                            updatedAt: string;
                        }[];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    downloadCertificate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the PDF) */
                    "application/pdf": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCertificateVersions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 31,
                     *           "number": "000012-1",
                     *           "version": 1,
                     *           "status": "VALID",
                     *           "reasons": [],
                     *           "project": {
                     *             "id": 12,
                     *             "name": "Muster, Potsdam",
                     *             "externalID": "CRM-1042"
                     *           },
                     *           "owner": "Erika Muster",
                     *           "city": "Potsdam",
                     *           "country": "DE",
                     *           "language": "de",
                     *           "installer": {
                     *             "id": 5,
                     *             "name": "Sonnenwerk Berlin"
                     *           },
                     *           "certified": true,
                     *           "installationDate": "2026-05-04",
                     *           "panelCount": 20,
                     *           "size": 8.1,
                     *           "terms": [
                     *             {
                     *               "family": "Alpha",
                     *               "product": {
                     *                 "years": 25,
                     *                 "until": "2051-05-03"
                     *               },
                     *               "power": {
                     *                 "years": 25,
                     *                 "until": "2051-05-03"
                     *               },
                     *               "labour": {
                     *                 "years": 25,
                     *                 "until": "2051-05-03"
                     *               }
                     *             }
                     *           ],
                     *           "verifyUrl": "https://dealerhub.example/verify/q3Jx0c5mT1aVb8ZkLw2HfA",
                     *           "issuedAt": "2026-05-06T09:30:00.000Z",
                     *           "endedAt": null,
                     *           "mailings": [
                     *             {
                     *               "recipient": "CONSUMER",
                     *               "status": "WAITING",
                     *               "createdAt": "2026-05-06T09:30:00.000Z",
                     *               "sentAt": null
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["CertificateDetails"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sendCertificate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "recipients": [
                 *         "CONSUMER"
                 *       ]
                 *     }
                 */
                "application/json": {
                    recipients: ("CONSUMER" | "INSTALLER")[];
                };
            };
        };
        responses: {
            /** @description Success */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 31,
                     *       "number": "000012-1",
                     *       "version": 1,
                     *       "status": "VALID",
                     *       "reasons": [],
                     *       "project": {
                     *         "id": 12,
                     *         "name": "Muster, Potsdam",
                     *         "externalID": "CRM-1042"
                     *       },
                     *       "owner": "Erika Muster",
                     *       "city": "Potsdam",
                     *       "country": "DE",
                     *       "language": "de",
                     *       "installer": {
                     *         "id": 5,
                     *         "name": "Sonnenwerk Berlin"
                     *       },
                     *       "certified": true,
                     *       "installationDate": "2026-05-04",
                     *       "panelCount": 20,
                     *       "size": 8.1,
                     *       "terms": [
                     *         {
                     *           "family": "Alpha",
                     *           "product": {
                     *             "years": 25,
                     *             "until": "2051-05-03"
                     *           },
                     *           "power": {
                     *             "years": 25,
                     *             "until": "2051-05-03"
                     *           },
                     *           "labour": {
                     *             "years": 25,
                     *             "until": "2051-05-03"
                     *           }
                     *         }
                     *       ],
                     *       "verifyUrl": "https://dealerhub.example/verify/q3Jx0c5mT1aVb8ZkLw2HfA",
                     *       "issuedAt": "2026-05-06T09:30:00.000Z",
                     *       "endedAt": null,
                     *       "mailings": [
                     *         {
                     *           "recipient": "CONSUMER",
                     *           "status": "WAITING",
                     *           "createdAt": "2026-05-06T09:30:00.000Z",
                     *           "sentAt": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["CertificateDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCertificates: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "ISSUED_ASC" | "ISSUED_DESC" | "OWNER_ASC" | "OWNER_DESC" | "INSTALLED_ASC" | "INSTALLED_DESC" | "SIZE_ASC" | "SIZE_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: all of the caller's. */
                brand?: string;
                projectID?: number[];
                installerID?: number;
                /** @example DE */
                country?: string;
                /** @description Issued on this day or later, in UTC */
                from?: string;
                /** @description Issued on this day or earlier, in UTC */
                to?: string;
                /** @description Default: `VALID` */
                status?: ("VALID" | "SUPERSEDED" | "REVOKED")[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 31,
                     *           "number": "000012-1",
                     *           "version": 1,
                     *           "status": "VALID",
                     *           "reasons": [],
                     *           "project": {
                     *             "id": 12,
                     *             "name": "Muster, Potsdam",
                     *             "externalID": "CRM-1042"
                     *           },
                     *           "owner": "Erika Muster",
                     *           "city": "Potsdam",
                     *           "country": "DE",
                     *           "language": "de",
                     *           "installer": {
                     *             "id": 5,
                     *             "name": "Sonnenwerk Berlin"
                     *           },
                     *           "certified": true,
                     *           "installationDate": "2026-05-04",
                     *           "panelCount": 20,
                     *           "size": 8.1,
                     *           "terms": [
                     *             {
                     *               "family": "Alpha",
                     *               "product": {
                     *                 "years": 25,
                     *                 "until": "2051-05-03"
                     *               },
                     *               "power": {
                     *                 "years": 25,
                     *                 "until": "2051-05-03"
                     *               },
                     *               "labour": {
                     *                 "years": 25,
                     *                 "until": "2051-05-03"
                     *               }
                     *             }
                     *           ],
                     *           "verifyUrl": "https://dealerhub.example/verify/q3Jx0c5mT1aVb8ZkLw2HfA",
                     *           "issuedAt": "2026-05-06T09:30:00.000Z",
                     *           "endedAt": null
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Certificate"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    downloadCertificates: {
        parameters: {
            query?: {
                /** @description Words that must all occur */
                q?: string;
                /** @description A brand's slug. Default: all of the caller's. */
                brand?: string;
                projectID?: number[];
                installerID?: number;
                /** @example DE */
                country?: string;
                /** @description Issued on this day or later, in UTC */
                from?: string;
                /** @description Issued on this day or earlier, in UTC */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (a ZIP of PDFs) */
                    "application/zip": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCertificate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 31,
                     *       "number": "000012-1",
                     *       "version": 1,
                     *       "status": "VALID",
                     *       "reasons": [],
                     *       "project": {
                     *         "id": 12,
                     *         "name": "Muster, Potsdam",
                     *         "externalID": "CRM-1042"
                     *       },
                     *       "owner": "Erika Muster",
                     *       "city": "Potsdam",
                     *       "country": "DE",
                     *       "language": "de",
                     *       "installer": {
                     *         "id": 5,
                     *         "name": "Sonnenwerk Berlin"
                     *       },
                     *       "certified": true,
                     *       "installationDate": "2026-05-04",
                     *       "panelCount": 20,
                     *       "size": 8.1,
                     *       "terms": [
                     *         {
                     *           "family": "Alpha",
                     *           "product": {
                     *             "years": 25,
                     *             "until": "2051-05-03"
                     *           },
                     *           "power": {
                     *             "years": 25,
                     *             "until": "2051-05-03"
                     *           },
                     *           "labour": {
                     *             "years": 25,
                     *             "until": "2051-05-03"
                     *           }
                     *         }
                     *       ],
                     *       "verifyUrl": "https://dealerhub.example/verify/q3Jx0c5mT1aVb8ZkLw2HfA",
                     *       "issuedAt": "2026-05-06T09:30:00.000Z",
                     *       "endedAt": null,
                     *       "mailings": [
                     *         {
                     *           "recipient": "CONSUMER",
                     *           "status": "WAITING",
                     *           "createdAt": "2026-05-06T09:30:00.000Z",
                     *           "sentAt": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["CertificateDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importProjectPanels: {
        parameters: {
            query?: {
                /** @description Report what would happen, and store nothing */
                dryRun?: boolean;
                /** @description `FIELD=COLUMN`, by header or letter; repeat it for each field. Without a column, the field is left out. */
                map?: string[];
                /** @description The model of rows that name none and that no delivery has */
                productID?: number;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example Serial number
                 *     SV100001
                 */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "created": 1,
                     *       "unchanged": 0,
                     *       "panelCount": 1,
                     *       "rejected": [],
                     *       "warnings": [],
                     *       "results": [
                     *         {
                     *           "rowNr": 2,
                     *           "outcome": "ADDED",
                     *           "serialnumber": "SV100001",
                     *           "model": "Alpha 405",
                     *           "added": 1,
                     *           "unverified": 0,
                     *           "taken": 0,
                     *           "removedPrefix": null
                     *         }
                     *       ],
                     *       "headers": [
                     *         "Serial number"
                     *       ],
                     *       "columns": [
                     *         {
                     *           "field": "serialnumber",
                     *           "column": "Serial number"
                     *         }
                     *       ],
                     *       "unusedColumns": [],
                     *       "skippedSheets": []
                     *     }
                     */
                    "application/json": components["schemas"]["PanelSpreadsheetReport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPanelTemplate: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
                format?: "xlsx" | "csv";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example Serial number,Model,… */
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listClaims: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "CREATED_ASC" | "CREATED_DESC" | "UPDATED_ASC" | "UPDATED_DESC" | "STATUS_ASC" | "STATUS_DESC" | "ID_ASC" | "ID_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: all of the caller's. */
                brand?: string;
                status?: ("SUBMITTED" | "IN_REVIEW" | "NEEDS_INFO" | "ACCEPTED" | "RESOLVED" | "REJECTED" | "WITHDRAWN")[];
                kind?: ("DEFECT" | "POWER_LOSS" | "DAMAGE" | "APPEARANCE" | "OTHER")[];
                projectID?: number;
                installerID?: number;
                updatedSince?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 3,
                     *           "kind": "POWER_LOSS",
                     *           "serials": [
                     *             "SV100017"
                     *           ],
                     *           "description": "One panel gives 40 % less than its neighbours.",
                     *           "noticedOn": "2026-08-03",
                     *           "status": "SUBMITTED",
                     *           "project": {
                     *             "id": 12,
                     *             "name": "Muster, Potsdam"
                     *           },
                     *           "installer": {
                     *             "id": 5,
                     *             "name": "Sonnenwerk Berlin"
                     *           },
                     *           "certificateID": 31,
                     *           "createdAt": "2026-08-04T09:30:00.000Z",
                     *           "updatedAt": "2026-08-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Claim"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    submitClaim: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "projectID": 12,
                 *       "kind": "POWER_LOSS",
                 *       "serials": [
                 *         "SV100017"
                 *       ],
                 *       "description": "One panel gives 40 % less than its neighbours.",
                 *       "noticedOn": "2026-08-03"
                 *     }
                 */
                "application/json": {
                    projectID: number;
                    /** @enum {string} */
                    kind: "DEFECT" | "POWER_LOSS" | "DAMAGE" | "APPEARANCE" | "OTHER";
                    /**
                     * @description Of the project. None, if they are not known.
                     * @default []
                     */
                    serials?: string[];
                    description: string;
                    noticedOn?: string | null;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 3,
                     *       "kind": "POWER_LOSS",
                     *       "serials": [
                     *         "SV100017"
                     *       ],
                     *       "description": "One panel gives 40 % less than its neighbours.",
                     *       "noticedOn": "2026-08-03",
                     *       "status": "SUBMITTED",
                     *       "project": {
                     *         "id": 12,
                     *         "name": "Muster, Potsdam"
                     *       },
                     *       "installer": {
                     *         "id": 5,
                     *         "name": "Sonnenwerk Berlin"
                     *       },
                     *       "certificateID": 31,
                     *       "createdAt": "2026-08-04T09:30:00.000Z",
                     *       "updatedAt": "2026-08-04T09:30:00.000Z",
                     *       "messages": [],
                     *       "files": [
                     *         {
                     *           "fileID": 4,
                     *           "type": "INVOICE",
                     *           "name": "invoice.pdf",
                     *           "format": "application/pdf",
                     *           "size": 48213,
                     *           "createdAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "nextStatuses": [
                     *         "IN_REVIEW",
                     *         "NEEDS_INFO",
                     *         "ACCEPTED",
                     *         "REJECTED"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ClaimDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getClaim: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 3,
                     *       "kind": "POWER_LOSS",
                     *       "serials": [
                     *         "SV100017"
                     *       ],
                     *       "description": "One panel gives 40 % less than its neighbours.",
                     *       "noticedOn": "2026-08-03",
                     *       "status": "SUBMITTED",
                     *       "project": {
                     *         "id": 12,
                     *         "name": "Muster, Potsdam"
                     *       },
                     *       "installer": {
                     *         "id": 5,
                     *         "name": "Sonnenwerk Berlin"
                     *       },
                     *       "certificateID": 31,
                     *       "createdAt": "2026-08-04T09:30:00.000Z",
                     *       "updatedAt": "2026-08-04T09:30:00.000Z",
                     *       "messages": [],
                     *       "files": [
                     *         {
                     *           "fileID": 4,
                     *           "type": "INVOICE",
                     *           "name": "invoice.pdf",
                     *           "format": "application/pdf",
                     *           "size": 48213,
                     *           "createdAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "nextStatuses": [
                     *         "IN_REVIEW",
                     *         "NEEDS_INFO",
                     *         "ACCEPTED",
                     *         "REJECTED"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ClaimDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    writeClaimMessage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "The measurement is attached."
                 *     }
                 */
                "application/json": {
                    text: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 3,
                     *       "kind": "POWER_LOSS",
                     *       "serials": [
                     *         "SV100017"
                     *       ],
                     *       "description": "One panel gives 40 % less than its neighbours.",
                     *       "noticedOn": "2026-08-03",
                     *       "status": "IN_REVIEW",
                     *       "project": {
                     *         "id": 12,
                     *         "name": "Muster, Potsdam"
                     *       },
                     *       "installer": {
                     *         "id": 5,
                     *         "name": "Sonnenwerk Berlin"
                     *       },
                     *       "certificateID": 31,
                     *       "createdAt": "2026-08-04T09:30:00.000Z",
                     *       "updatedAt": "2026-08-04T09:30:00.000Z",
                     *       "messages": [],
                     *       "files": [
                     *         {
                     *           "fileID": 4,
                     *           "type": "INVOICE",
                     *           "name": "invoice.pdf",
                     *           "format": "application/pdf",
                     *           "size": 48213,
                     *           "createdAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "nextStatuses": [
                     *         "NEEDS_INFO",
                     *         "ACCEPTED",
                     *         "REJECTED"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ClaimDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    withdrawClaim: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 3,
                     *       "kind": "POWER_LOSS",
                     *       "serials": [
                     *         "SV100017"
                     *       ],
                     *       "description": "One panel gives 40 % less than its neighbours.",
                     *       "noticedOn": "2026-08-03",
                     *       "status": "WITHDRAWN",
                     *       "project": {
                     *         "id": 12,
                     *         "name": "Muster, Potsdam"
                     *       },
                     *       "installer": {
                     *         "id": 5,
                     *         "name": "Sonnenwerk Berlin"
                     *       },
                     *       "certificateID": 31,
                     *       "createdAt": "2026-08-04T09:30:00.000Z",
                     *       "updatedAt": "2026-08-04T09:30:00.000Z",
                     *       "messages": [],
                     *       "files": [
                     *         {
                     *           "fileID": 4,
                     *           "type": "INVOICE",
                     *           "name": "invoice.pdf",
                     *           "format": "application/pdf",
                     *           "size": 48213,
                     *           "createdAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "nextStatuses": []
                     *     }
                     */
                    "application/json": components["schemas"]["ClaimDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reviewClaim: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "status": "ACCEPTED",
                 *       "text": "A new panel ships this week."
                 *     }
                 */
                "application/json": {
                    /** @enum {string} */
                    status?: "SUBMITTED" | "IN_REVIEW" | "NEEDS_INFO" | "ACCEPTED" | "RESOLVED" | "REJECTED" | "WITHDRAWN";
                    /** @description Needed to ask for information, and to reject */
                    text?: string;
                    /** @description A note for staff, without a status */
                    internal?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 3,
                     *       "kind": "POWER_LOSS",
                     *       "serials": [
                     *         "SV100017"
                     *       ],
                     *       "description": "One panel gives 40 % less than its neighbours.",
                     *       "noticedOn": "2026-08-03",
                     *       "status": "ACCEPTED",
                     *       "project": {
                     *         "id": 12,
                     *         "name": "Muster, Potsdam"
                     *       },
                     *       "installer": {
                     *         "id": 5,
                     *         "name": "Sonnenwerk Berlin"
                     *       },
                     *       "certificateID": 31,
                     *       "createdAt": "2026-08-04T09:30:00.000Z",
                     *       "updatedAt": "2026-08-04T09:30:00.000Z",
                     *       "messages": [],
                     *       "files": [
                     *         {
                     *           "fileID": 4,
                     *           "type": "INVOICE",
                     *           "name": "invoice.pdf",
                     *           "format": "application/pdf",
                     *           "size": 48213,
                     *           "createdAt": "2026-05-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "nextStatuses": [
                     *         "RESOLVED",
                     *         "IN_REVIEW"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ClaimDetails"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    uploadClaimFile: {
        parameters: {
            query: {
                name: string;
                type?: "AFFIDAVIT" | "COVER_PHOTO" | "DATA_PRIVACY" | "DOCUMENT" | "IBV0" | "IBV1" | "IBV2" | "INVOICE" | "MINUTES_OF_THE_CONSULTATION" | "ONE_SNAP_INVOICE" | "PHOTO" | "PROOF_OF_SELLOUT" | "PROOF_OF_SERVICE" | "QUESTION_ATTACHMENT" | "SERVICE_DOCUMENT" | "UNKNOWN" | "WARRANTY" | "WARRANTYCERT" | "PHYSICAL_CONTRACT" | "PRODUCT_LABEL" | "PRODUCTS_EXPOSITION";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /** @example (the file) */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fileID": 4,
                     *       "type": "INVOICE",
                     *       "name": "invoice.pdf",
                     *       "format": "application/pdf",
                     *       "size": 48213,
                     *       "createdAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Attachment"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    downloadClaimFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                fileID: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example (the file) */
                    "*/*": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteClaimFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                fileID: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeClaimFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                fileID: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "INVOICE"
                 *     }
                 */
                "application/json": {
                    /** @enum {string} */
                    type: "AFFIDAVIT" | "COVER_PHOTO" | "DATA_PRIVACY" | "DOCUMENT" | "IBV0" | "IBV1" | "IBV2" | "INVOICE" | "MINUTES_OF_THE_CONSULTATION" | "ONE_SNAP_INVOICE" | "PHOTO" | "PROOF_OF_SELLOUT" | "PROOF_OF_SERVICE" | "QUESTION_ATTACHMENT" | "SERVICE_DOCUMENT" | "UNKNOWN" | "WARRANTY" | "WARRANTYCERT" | "PHYSICAL_CONTRACT" | "PRODUCT_LABEL" | "PRODUCTS_EXPOSITION";
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fileID": 4,
                     *       "type": "INVOICE",
                     *       "name": "invoice.pdf",
                     *       "format": "application/pdf",
                     *       "size": 48213,
                     *       "createdAt": "2026-05-04T09:30:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Attachment"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listProgrammes: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 2,
                     *           "brand": "default",
                     *           "name": "Select Europe",
                     *           "coinName": "Coins",
                     *           "active": true,
                     *           "countries": [
                     *             "AT",
                     *             "CH",
                     *             "DE"
                     *           ],
                     *           "tiers": [
                     *             "RCSP",
                     *             "RCSP_GOLD"
                     *           ],
                     *           "timeZone": "Europe/Berlin",
                     *           "currency": "EUR",
                     *           "startsOn": "2023-01-01",
                     *           "endsOn": null,
                     *           "rates": [
                     *             {
                     *               "family": "Alpha",
                     *               "models": [],
                     *               "coinsPerKw": 4,
                     *               "startsOn": "2023-01-01",
                     *               "endsOn": null
                     *             }
                     *           ],
                     *           "holdUnverified": true,
                     *           "levels": [
                     *             {
                     *               "code": "SILVER",
                     *               "name": "Silver",
                     *               "minimumKw": 100,
                     *               "supportFund": null
                     *             }
                     *           ],
                     *           "levelLockDay": "02-01",
                     *           "expiryDay": "03-31",
                     *           "warningDays": [
                     *             60,
                     *             14
                     *           ],
                     *           "reward": "BUDGET",
                     *           "coinValue": {
                     *             "amountMinor": 100,
                     *             "currency": "EUR"
                     *           },
                     *           "voucherMonths": 12,
                     *           "spendingStartsOn": null,
                     *           "minimumLevel": null,
                     *           "minimumKw": 0,
                     *           "termsRequired": true,
                     *           "termsVersion": 2
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["Programme"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createProgramme: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Select Europe",
                 *       "coinName": "Coins",
                 *       "active": true,
                 *       "countries": [
                 *         "AT",
                 *         "CH",
                 *         "DE"
                 *       ],
                 *       "tiers": [
                 *         "RCSP",
                 *         "RCSP_GOLD"
                 *       ],
                 *       "timeZone": "Europe/Berlin",
                 *       "currency": "EUR",
                 *       "startsOn": "2023-01-01",
                 *       "endsOn": null,
                 *       "rates": [
                 *         {
                 *           "family": "Alpha",
                 *           "models": [],
                 *           "coinsPerKw": 4,
                 *           "startsOn": "2023-01-01",
                 *           "endsOn": null
                 *         }
                 *       ],
                 *       "holdUnverified": true,
                 *       "levels": [
                 *         {
                 *           "code": "SILVER",
                 *           "name": "Silver",
                 *           "minimumKw": 100,
                 *           "supportFund": null
                 *         }
                 *       ],
                 *       "levelLockDay": "02-01",
                 *       "expiryDay": "03-31",
                 *       "warningDays": [
                 *         60,
                 *         14
                 *       ],
                 *       "reward": "BUDGET",
                 *       "coinValue": {
                 *         "amountMinor": 100,
                 *         "currency": "EUR"
                 *       },
                 *       "voucherMonths": 12,
                 *       "spendingStartsOn": null,
                 *       "minimumLevel": null,
                 *       "minimumKw": 0,
                 *       "termsRequired": true
                 *     }
                 */
                "application/json": {
                    name: string;
                    /** @description In the plural */
                    coinName: string;
                    /** @description A programme that is switched off has no members. Its coins stay. */
                    active: boolean;
                    countries: string[];
                    tiers: string[];
                    timeZone: string;
                    /** @example EUR */
                    currency: string;
                    /**
                     * Format: date
                     * @description The first installation date that earns
                     */
                    startsOn: string;
                    endsOn: string | null;
                    rates: {
                        /** @description Words of the product's family, in any case and spacing */
                        family: string;
                        /** @description If there are any, the product's name or family must hold one of them */
                        models: string[];
                        coinsPerKw: number;
                        /**
                         * Format: date
                         * @description The first installation date
                         */
                        startsOn: string;
                        endsOn: string | null;
                    }[];
                    /** @description Whether coins wait for review when no delivery has the serial */
                    holdUnverified: boolean;
                    /** @description Lowest first */
                    levels: {
                        code: string;
                        name: string;
                        /** @description Registered in the previous year */
                        minimumKw: number;
                        /** @description Marketing budget that it brings each year */
                        supportFund: {
                            amountMinor: number;
                            /** @example EUR */
                            currency: string;
                        } | null;
                    }[];
                    /** @example 03-31 */
                    levelLockDay: string;
                    /** @description Coins last through this day of the next year. Null: for ever. */
                    expiryDay: string | null;
                    /** @description How many days before an expiry partners are mailed */
                    warningDays: number[];
                    /**
                     * @description What coins are spent on
                     * @enum {string}
                     */
                    reward: "VOUCHER" | "BUDGET";
                    /** @description Of one coin. Until it is set, none can be spent. */
                    coinValue: {
                        amountMinor: number;
                        /** @example EUR */
                        currency: string;
                    } | null;
                    /** @description How long a voucher is valid */
                    voucherMonths: number;
                    spendingStartsOn: string | null;
                    /** @description The code of the lowest level that may spend */
                    minimumLevel: string | null;
                    /** @description What a partner must have registered in all before it may spend */
                    minimumKw: number;
                    /** @description Whether a partner must accept the current terms before it may spend */
                    termsRequired: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 2,
                     *       "brand": "default",
                     *       "name": "Select Europe",
                     *       "coinName": "Coins",
                     *       "active": true,
                     *       "countries": [
                     *         "AT",
                     *         "CH",
                     *         "DE"
                     *       ],
                     *       "tiers": [
                     *         "RCSP",
                     *         "RCSP_GOLD"
                     *       ],
                     *       "timeZone": "Europe/Berlin",
                     *       "currency": "EUR",
                     *       "startsOn": "2023-01-01",
                     *       "endsOn": null,
                     *       "rates": [
                     *         {
                     *           "family": "Alpha",
                     *           "models": [],
                     *           "coinsPerKw": 4,
                     *           "startsOn": "2023-01-01",
                     *           "endsOn": null
                     *         }
                     *       ],
                     *       "holdUnverified": true,
                     *       "levels": [
                     *         {
                     *           "code": "SILVER",
                     *           "name": "Silver",
                     *           "minimumKw": 100,
                     *           "supportFund": null
                     *         }
                     *       ],
                     *       "levelLockDay": "02-01",
                     *       "expiryDay": "03-31",
                     *       "warningDays": [
                     *         60,
                     *         14
                     *       ],
                     *       "reward": "BUDGET",
                     *       "coinValue": {
                     *         "amountMinor": 100,
                     *         "currency": "EUR"
                     *       },
                     *       "voucherMonths": 12,
                     *       "spendingStartsOn": null,
                     *       "minimumLevel": null,
                     *       "minimumKw": 0,
                     *       "termsRequired": true,
                     *       "termsVersion": 2
                     *     }
                     */
                    "application/json": components["schemas"]["Programme"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProgramme: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 2,
                     *       "brand": "default",
                     *       "name": "Select Europe",
                     *       "coinName": "Coins",
                     *       "active": true,
                     *       "countries": [
                     *         "AT",
                     *         "CH",
                     *         "DE"
                     *       ],
                     *       "tiers": [
                     *         "RCSP",
                     *         "RCSP_GOLD"
                     *       ],
                     *       "timeZone": "Europe/Berlin",
                     *       "currency": "EUR",
                     *       "startsOn": "2023-01-01",
                     *       "endsOn": null,
                     *       "rates": [
                     *         {
                     *           "family": "Alpha",
                     *           "models": [],
                     *           "coinsPerKw": 4,
                     *           "startsOn": "2023-01-01",
                     *           "endsOn": null
                     *         }
                     *       ],
                     *       "holdUnverified": true,
                     *       "levels": [
                     *         {
                     *           "code": "SILVER",
                     *           "name": "Silver",
                     *           "minimumKw": 100,
                     *           "supportFund": null
                     *         }
                     *       ],
                     *       "levelLockDay": "02-01",
                     *       "expiryDay": "03-31",
                     *       "warningDays": [
                     *         60,
                     *         14
                     *       ],
                     *       "reward": "BUDGET",
                     *       "coinValue": {
                     *         "amountMinor": 100,
                     *         "currency": "EUR"
                     *       },
                     *       "voucherMonths": 12,
                     *       "spendingStartsOn": null,
                     *       "minimumLevel": null,
                     *       "minimumKw": 0,
                     *       "termsRequired": true,
                     *       "termsVersion": 2
                     *     }
                     */
                    "application/json": components["schemas"]["Programme"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeProgramme: {
        parameters: {
            query?: {
                /** @description Needed if partners would lose coins */
                takeBack?: boolean;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "rates": [
                 *         {
                 *           "family": "Alpha",
                 *           "models": [],
                 *           "coinsPerKw": 4,
                 *           "startsOn": "2023-01-01",
                 *           "endsOn": null
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": {
                    name?: string;
                    /** @description In the plural */
                    coinName?: string;
                    /** @description A programme that is switched off has no members. Its coins stay. */
                    active?: boolean;
                    countries?: string[];
                    tiers?: string[];
                    timeZone?: string;
                    /** @example EUR */
                    currency?: string;
                    /**
                     * Format: date
                     * @description The first installation date that earns
                     */
                    startsOn?: string;
                    endsOn?: string | null;
                    rates?: {
                        /** @description Words of the product's family, in any case and spacing */
                        family: string;
                        /** @description If there are any, the product's name or family must hold one of them */
                        models: string[];
                        coinsPerKw: number;
                        /**
                         * Format: date
                         * @description The first installation date
                         */
                        startsOn: string;
                        endsOn: string | null;
                    }[];
                    /** @description Whether coins wait for review when no delivery has the serial */
                    holdUnverified?: boolean;
                    /** @description Lowest first */
                    levels?: {
                        code: string;
                        name: string;
                        /** @description Registered in the previous year */
                        minimumKw: number;
                        /** @description Marketing budget that it brings each year */
                        supportFund: {
                            amountMinor: number;
                            /** @example EUR */
                            currency: string;
                        } | null;
                    }[];
                    /** @example 03-31 */
                    levelLockDay?: string;
                    /** @description Coins last through this day of the next year. Null: for ever. */
                    expiryDay?: string | null;
                    /** @description How many days before an expiry partners are mailed */
                    warningDays?: number[];
                    /**
                     * @description What coins are spent on
                     * @enum {string}
                     */
                    reward?: "VOUCHER" | "BUDGET";
                    /** @description Of one coin. Until it is set, none can be spent. */
                    coinValue?: {
                        amountMinor: number;
                        /** @example EUR */
                        currency: string;
                    } | null;
                    /** @description How long a voucher is valid */
                    voucherMonths?: number;
                    spendingStartsOn?: string | null;
                    /** @description The code of the lowest level that may spend */
                    minimumLevel?: string | null;
                    /** @description What a partner must have registered in all before it may spend */
                    minimumKw?: number;
                    /** @description Whether a partner must accept the current terms before it may spend */
                    termsRequired?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 2,
                     *       "brand": "default",
                     *       "name": "Select Europe",
                     *       "coinName": "Coins",
                     *       "active": true,
                     *       "countries": [
                     *         "AT",
                     *         "CH",
                     *         "DE"
                     *       ],
                     *       "tiers": [
                     *         "RCSP",
                     *         "RCSP_GOLD"
                     *       ],
                     *       "timeZone": "Europe/Berlin",
                     *       "currency": "EUR",
                     *       "startsOn": "2023-01-01",
                     *       "endsOn": null,
                     *       "rates": [
                     *         {
                     *           "family": "Alpha",
                     *           "models": [],
                     *           "coinsPerKw": 4,
                     *           "startsOn": "2023-01-01",
                     *           "endsOn": null
                     *         }
                     *       ],
                     *       "holdUnverified": true,
                     *       "levels": [
                     *         {
                     *           "code": "SILVER",
                     *           "name": "Silver",
                     *           "minimumKw": 100,
                     *           "supportFund": null
                     *         }
                     *       ],
                     *       "levelLockDay": "02-01",
                     *       "expiryDay": "03-31",
                     *       "warningDays": [
                     *         60,
                     *         14
                     *       ],
                     *       "reward": "BUDGET",
                     *       "coinValue": {
                     *         "amountMinor": 100,
                     *         "currency": "EUR"
                     *       },
                     *       "voucherMonths": 12,
                     *       "spendingStartsOn": null,
                     *       "minimumLevel": null,
                     *       "minimumKw": 0,
                     *       "termsRequired": true,
                     *       "termsVersion": 2
                     *     }
                     */
                    "application/json": components["schemas"]["Programme"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewProgrammeChange: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "rates": [
                 *         {
                 *           "family": "Alpha",
                 *           "models": [],
                 *           "coinsPerKw": 4,
                 *           "startsOn": "2023-01-01",
                 *           "endsOn": null
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": {
                    name?: string;
                    /** @description In the plural */
                    coinName?: string;
                    /** @description A programme that is switched off has no members. Its coins stay. */
                    active?: boolean;
                    countries?: string[];
                    tiers?: string[];
                    timeZone?: string;
                    /** @example EUR */
                    currency?: string;
                    /**
                     * Format: date
                     * @description The first installation date that earns
                     */
                    startsOn?: string;
                    endsOn?: string | null;
                    rates?: {
                        /** @description Words of the product's family, in any case and spacing */
                        family: string;
                        /** @description If there are any, the product's name or family must hold one of them */
                        models: string[];
                        coinsPerKw: number;
                        /**
                         * Format: date
                         * @description The first installation date
                         */
                        startsOn: string;
                        endsOn: string | null;
                    }[];
                    /** @description Whether coins wait for review when no delivery has the serial */
                    holdUnverified?: boolean;
                    /** @description Lowest first */
                    levels?: {
                        code: string;
                        name: string;
                        /** @description Registered in the previous year */
                        minimumKw: number;
                        /** @description Marketing budget that it brings each year */
                        supportFund: {
                            amountMinor: number;
                            /** @example EUR */
                            currency: string;
                        } | null;
                    }[];
                    /** @example 03-31 */
                    levelLockDay?: string;
                    /** @description Coins last through this day of the next year. Null: for ever. */
                    expiryDay?: string | null;
                    /** @description How many days before an expiry partners are mailed */
                    warningDays?: number[];
                    /**
                     * @description What coins are spent on
                     * @enum {string}
                     */
                    reward?: "VOUCHER" | "BUDGET";
                    /** @description Of one coin. Until it is set, none can be spent. */
                    coinValue?: {
                        amountMinor: number;
                        /** @example EUR */
                        currency: string;
                    } | null;
                    /** @description How long a voucher is valid */
                    voucherMonths?: number;
                    spendingStartsOn?: string | null;
                    /** @description The code of the lowest level that may spend */
                    minimumLevel?: string | null;
                    /** @description What a partner must have registered in all before it may spend */
                    minimumKw?: number;
                    /** @description Whether a partner must accept the current terms before it may spend */
                    termsRequired?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "projects": 3,
                     *       "partners": 1,
                     *       "granted": 48.6,
                     *       "grantedExpired": 0,
                     *       "takenBack": 0,
                     *       "inBackground": false
                     *     }
                     */
                    "application/json": components["schemas"]["CoinEffect"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRatedProducts: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 3,
                     *           "name": "Alpha 405",
                     *           "family": "Alpha",
                     *           "watts": 405,
                     *           "coinsPerKw": 4
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["RatedProduct"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listProgrammeTerms: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "version": 2,
                     *           "texts": {
                     *             "en": "Coins are never paid out in cash."
                     *           },
                     *           "publishedAt": "2026-01-05T08:00:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["ProgrammeTerms"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    publishProgrammeTerms: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "texts": {
                 *         "en": "Coins are never paid out in cash."
                 *       }
                 *     }
                 */
                "application/json": {
                    texts: {
                        [key: string]: string;
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "version": 2,
                     *       "texts": {
                     *         "en": "Coins are never paid out in cash."
                     *       },
                     *       "publishedAt": "2026-01-05T08:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ProgrammeTerms"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCoins: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Staff must give it */
                partnerID?: number;
                /** @description Default: the partner's current or last programme */
                programmeID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "balance": 116.2,
                     *       "spendable": 116,
                     *       "level": "SILVER",
                     *       "levelSetByHand": false,
                     *       "levelEndsOn": "2027-01-31",
                     *       "id": 5,
                     *       "version": 31,
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "brand": "default",
                     *       "programme": {
                     *         "id": 2,
                     *         "brand": "default",
                     *         "name": "Select Europe",
                     *         "coinName": "Coins",
                     *         "active": true,
                     *         "countries": [
                     *           "AT",
                     *           "CH",
                     *           "DE"
                     *         ],
                     *         "tiers": [
                     *           "RCSP",
                     *           "RCSP_GOLD"
                     *         ],
                     *         "timeZone": "Europe/Berlin",
                     *         "currency": "EUR",
                     *         "startsOn": "2023-01-01",
                     *         "endsOn": null,
                     *         "rates": [
                     *           {
                     *             "family": "Alpha",
                     *             "models": [],
                     *             "coinsPerKw": 4,
                     *             "startsOn": "2023-01-01",
                     *             "endsOn": null
                     *           }
                     *         ],
                     *         "holdUnverified": true,
                     *         "levels": [
                     *           {
                     *             "code": "SILVER",
                     *             "name": "Silver",
                     *             "minimumKw": 100,
                     *             "supportFund": null
                     *           }
                     *         ],
                     *         "levelLockDay": "02-01",
                     *         "expiryDay": "03-31",
                     *         "warningDays": [
                     *           60,
                     *           14
                     *         ],
                     *         "reward": "BUDGET",
                     *         "coinValue": {
                     *           "amountMinor": 100,
                     *           "currency": "EUR"
                     *         },
                     *         "voucherMonths": 12,
                     *         "spendingStartsOn": null,
                     *         "minimumLevel": null,
                     *         "minimumKw": 0,
                     *         "termsRequired": true,
                     *         "termsVersion": 2
                     *       },
                     *       "isMember": true,
                     *       "membership": "AUTOMATIC",
                     *       "held": 0,
                     *       "value": {
                     *         "amountMinor": 11600,
                     *         "currency": "EUR"
                     *       },
                     *       "expiring": [
                     *         {
                     *           "coins": 116.2,
                     *           "expiresOn": "2027-03-31"
                     *         }
                     *       ],
                     *       "obstacles": [],
                     *       "volume": {
                     *         "totalKw": 149.05,
                     *         "year": 2026,
                     *         "yearKw": 29.05,
                     *         "lastYearKw": 120
                     *       },
                     *       "termsAcceptedAt": "2026-01-12T08:00:00.000Z",
                     *       "welcomed": true,
                     *       "otherProgrammes": []
                     *     }
                     */
                    "application/json": components["schemas"]["CoinAccount"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCoinEntries: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "ID_ASC" | "ID_DESC" | "COINS_ASC" | "COINS_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                partnerID?: number;
                programmeID?: number;
                projectID?: number;
                cause?: ("EARNED" | "CORRECTED" | "TAKEN_BACK" | "OPENING_BALANCE" | "MANUAL" | "REDEMPTION" | "CONVERSION" | "REFUND" | "EXPIRY")[];
                /** @description In the programme's time zone */
                from?: string;
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "id": 310,
                     *           "createdAt": "2026-05-04T09:30:00.000Z",
                     *           "cause": "EARNED",
                     *           "coins": 16.2,
                     *           "balance": 116.2,
                     *           "expiresOn": "2027-03-31",
                     *           "project": {
                     *             "id": 12,
                     *             "name": "Harbour Street roof"
                     *           },
                     *           "voucherID": null,
                     *           "reason": null,
                     *           "author": {
                     *             "id": 7,
                     *             "name": "Alex Example"
                     *           },
                     *           "partner": {
                     *             "id": 41,
                     *             "name": "Example Solar"
                     *           },
                     *           "programme": {
                     *             "id": 2,
                     *             "name": "Select Europe"
                     *           }
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["CoinEntry"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    acceptProgrammeTerms: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Staff must give it */
                partnerID?: number;
                /** @description Default: the partner's current or last programme */
                programmeID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "version": 1
                 *     }
                 */
                "application/json": {
                    /** @description The version that was read */
                    version: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "balance": 116.2,
                     *       "spendable": 116,
                     *       "level": "SILVER",
                     *       "levelSetByHand": false,
                     *       "levelEndsOn": "2027-01-31",
                     *       "id": 5,
                     *       "version": 31,
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "brand": "default",
                     *       "programme": {
                     *         "id": 2,
                     *         "brand": "default",
                     *         "name": "Select Europe",
                     *         "coinName": "Coins",
                     *         "active": true,
                     *         "countries": [
                     *           "AT",
                     *           "CH",
                     *           "DE"
                     *         ],
                     *         "tiers": [
                     *           "RCSP",
                     *           "RCSP_GOLD"
                     *         ],
                     *         "timeZone": "Europe/Berlin",
                     *         "currency": "EUR",
                     *         "startsOn": "2023-01-01",
                     *         "endsOn": null,
                     *         "rates": [
                     *           {
                     *             "family": "Alpha",
                     *             "models": [],
                     *             "coinsPerKw": 4,
                     *             "startsOn": "2023-01-01",
                     *             "endsOn": null
                     *           }
                     *         ],
                     *         "holdUnverified": true,
                     *         "levels": [
                     *           {
                     *             "code": "SILVER",
                     *             "name": "Silver",
                     *             "minimumKw": 100,
                     *             "supportFund": null
                     *           }
                     *         ],
                     *         "levelLockDay": "02-01",
                     *         "expiryDay": "03-31",
                     *         "warningDays": [
                     *           60,
                     *           14
                     *         ],
                     *         "reward": "BUDGET",
                     *         "coinValue": {
                     *           "amountMinor": 100,
                     *           "currency": "EUR"
                     *         },
                     *         "voucherMonths": 12,
                     *         "spendingStartsOn": null,
                     *         "minimumLevel": null,
                     *         "minimumKw": 0,
                     *         "termsRequired": true,
                     *         "termsVersion": 2
                     *       },
                     *       "isMember": true,
                     *       "membership": "AUTOMATIC",
                     *       "held": 0,
                     *       "value": {
                     *         "amountMinor": 11600,
                     *         "currency": "EUR"
                     *       },
                     *       "expiring": [
                     *         {
                     *           "coins": 116.2,
                     *           "expiresOn": "2027-03-31"
                     *         }
                     *       ],
                     *       "obstacles": [],
                     *       "volume": {
                     *         "totalKw": 149.05,
                     *         "year": 2026,
                     *         "yearKw": 29.05,
                     *         "lastYearKw": 120
                     *       },
                     *       "termsAcceptedAt": "2026-01-12T08:00:00.000Z",
                     *       "welcomed": true,
                     *       "otherProgrammes": []
                     *     }
                     */
                    "application/json": components["schemas"]["CoinAccount"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    markWelcomed: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Staff must give it */
                partnerID?: number;
                /** @description Default: the partner's current or last programme */
                programmeID?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCoinProjects: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "REGISTERED_ASC" | "REGISTERED_DESC" | "INSTALLED_ASC" | "INSTALLED_DESC" | "NAME_ASC" | "NAME_DESC" | "COINS_ASC" | "COINS_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                partnerID?: number;
                programmeID?: number;
                status?: ("GRANTED" | "HELD" | "INVALID" | "FAILED" | "NOT_TRIGGERED")[];
                sizeMismatch?: boolean;
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "projectID": 12,
                     *           "status": "GRANTED",
                     *           "reason": null,
                     *           "hold": null,
                     *           "message": "The coins have been credited.",
                     *           "coins": 16.2,
                     *           "held": 0,
                     *           "decision": null,
                     *           "decisionReason": null,
                     *           "panelKw": 4.05,
                     *           "systemSize": 4.05,
                     *           "sizeMismatch": false,
                     *           "name": "Harbour Street roof",
                     *           "installationDate": "2026-05-04",
                     *           "registeredAt": "2026-05-04T09:30:00.000Z",
                     *           "partner": {
                     *             "id": 41,
                     *             "name": "Example Solar"
                     *           }
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["CoinProject"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProjectCoins: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "projectID": 12,
                     *       "status": "GRANTED",
                     *       "reason": null,
                     *       "hold": null,
                     *       "message": "The coins have been credited.",
                     *       "coins": 16.2,
                     *       "held": 0,
                     *       "decision": null,
                     *       "decisionReason": null,
                     *       "panelKw": 4.05,
                     *       "systemSize": 4.05,
                     *       "sizeMismatch": false,
                     *       "partnerID": 41,
                     *       "programme": {
                     *         "id": 2,
                     *         "name": "Select Europe",
                     *         "coinName": "Coins"
                     *       },
                     *       "estimate": null,
                     *       "adjusted": 0,
                     *       "due": 16.2,
                     *       "amountMismatch": false,
                     *       "expiresOn": "2027-03-31",
                     *       "lines": [
                     *         {
                     *           "productID": 3,
                     *           "model": "Alpha 405",
                     *           "kw": 4.05,
                     *           "coinsPerKw": 4
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ProjectCoins"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCoinManagementStatus: {
        parameters: {
            query?: {
                /**
                 * @description A language without translations falls back to English.
                 * @example en
                 */
                language?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A brand's slug
                 * @example default
                 */
                product: string;
                projectID: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "projectID": 12,
                     *       "status": "GRANTED",
                     *       "reason": null,
                     *       "hold": null,
                     *       "message": "The coins have been credited.",
                     *       "coins": 16.2,
                     *       "held": 0,
                     *       "decision": null,
                     *       "decisionReason": null,
                     *       "panelKw": 4.05,
                     *       "systemSize": 4.05,
                     *       "sizeMismatch": false,
                     *       "partnerID": 41,
                     *       "programme": {
                     *         "id": 2,
                     *         "name": "Select Europe",
                     *         "coinName": "Coins"
                     *       },
                     *       "estimate": null,
                     *       "adjusted": 0,
                     *       "due": 16.2,
                     *       "amountMismatch": false,
                     *       "expiresOn": "2027-03-31",
                     *       "lines": [
                     *         {
                     *           "productID": 3,
                     *           "model": "Alpha 405",
                     *           "kw": 4.05,
                     *           "coinsPerKw": 4
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ProjectCoins"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    releaseHeldCoins: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description Of projects */
                    ids: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    refuseHeldCoins: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12
                 *       ],
                 *       "reason": "The serials are not ours."
                 *     }
                 */
                "application/json": {
                    /** @description Of projects */
                    ids: number[];
                    /** @description The partner sees it */
                    reason: string;
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    recalculateCoins: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ids": [
                 *         12
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description Of projects */
                    ids: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCoinPartners: {
        parameters: {
            query?: {
                offset?: number;
                limit?: number;
                /** @description Words that must all occur */
                q?: string;
                sortOrder?: "NAME_ASC" | "NAME_DESC" | "BALANCE_ASC" | "BALANCE_DESC" | "VOLUME_ASC" | "VOLUME_DESC";
                /** @description Download every matching row, whatever `offset` and `limit` */
                format?: "csv" | "xlsx";
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                programmeID?: number;
                level?: string[];
                termsAccepted?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "partner": {
                     *             "id": 41,
                     *             "name": "Example Solar"
                     *           },
                     *           "country": "DE",
                     *           "programme": {
                     *             "id": 2,
                     *             "name": "Select Europe"
                     *           },
                     *           "isMember": true,
                     *           "level": "SILVER",
                     *           "balance": 116.2,
                     *           "held": 0,
                     *           "yearKw": 29.05,
                     *           "totalKw": 149.05,
                     *           "termsAcceptedAt": "2026-01-12T08:00:00.000Z"
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["CoinPartner"][];
                        total: number;
                    };
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCoinLiability: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "list": [
                     *         {
                     *           "programme": {
                     *             "id": 2,
                     *             "name": "Select Europe",
                     *             "coinName": "Coins"
                     *           },
                     *           "members": 84,
                     *           "outstanding": 5200,
                     *           "value": {
                     *             "amountMinor": 520000,
                     *             "currency": "EUR"
                     *           },
                     *           "owed": 0,
                     *           "held": 48,
                     *           "granted": 9000,
                     *           "spent": 3500,
                     *           "expired": 300
                     *         }
                     *       ],
                     *       "total": 1
                     *     }
                     */
                    "application/json": {
                        list: components["schemas"]["CoinLiability"][];
                        total: number;
                    };
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addCoinTransaction: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "partnerID": 41,
                 *       "coins": 25,
                 *       "reason": "Training day"
                 *     }
                 */
                "application/json": {
                    /** @description Default: the project's installer */
                    partnerID?: number;
                    projectID?: number;
                    /** @description Default: the partner's current or last programme */
                    programmeID?: number;
                    coins: number;
                    /** @description The partner sees it */
                    reason: string;
                    /**
                     * Format: date
                     * @description For a credit. Default: like coins that are earned today.
                     */
                    expiresOn?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 310,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "cause": "MANUAL",
                     *       "coins": 25,
                     *       "balance": 116.2,
                     *       "expiresOn": "2027-03-31",
                     *       "project": null,
                     *       "voucherID": null,
                     *       "reason": "Training day",
                     *       "author": {
                     *         "id": 7,
                     *         "name": "Alex Example"
                     *       },
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "programme": {
                     *         "id": 2,
                     *         "name": "Select Europe"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CoinEntry"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addCoinManagementTransaction: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path: {
                /**
                 * @description A brand's slug
                 * @example default
                 */
                product: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "partnerID": 41,
                 *       "coins": 25,
                 *       "reason": "Training day"
                 *     }
                 */
                "application/json": {
                    /** @description Default: the project's installer */
                    partnerID?: number;
                    projectID?: number;
                    /** @description Default: the partner's current or last programme */
                    programmeID?: number;
                    coins: number;
                    /** @description The partner sees it */
                    reason: string;
                    /**
                     * Format: date
                     * @description For a credit. Default: like coins that are earned today.
                     */
                    expiresOn?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": 310,
                     *       "createdAt": "2026-05-04T09:30:00.000Z",
                     *       "cause": "MANUAL",
                     *       "coins": 25,
                     *       "balance": 116.2,
                     *       "expiresOn": "2027-03-31",
                     *       "project": null,
                     *       "voucherID": null,
                     *       "reason": "Training day",
                     *       "author": {
                     *         "id": 7,
                     *         "name": "Alex Example"
                     *       },
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "programme": {
                     *         "id": 2,
                     *         "name": "Select Europe"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["CoinEntry"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setLevel: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "level": "SILVER"
                 *     }
                 */
                "application/json": {
                    level: string | null;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "balance": 116.2,
                     *       "spendable": 116,
                     *       "level": "SILVER",
                     *       "levelSetByHand": false,
                     *       "levelEndsOn": "2027-01-31",
                     *       "id": 5,
                     *       "version": 31,
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "brand": "default",
                     *       "programme": {
                     *         "id": 2,
                     *         "brand": "default",
                     *         "name": "Select Europe",
                     *         "coinName": "Coins",
                     *         "active": true,
                     *         "countries": [
                     *           "AT",
                     *           "CH",
                     *           "DE"
                     *         ],
                     *         "tiers": [
                     *           "RCSP",
                     *           "RCSP_GOLD"
                     *         ],
                     *         "timeZone": "Europe/Berlin",
                     *         "currency": "EUR",
                     *         "startsOn": "2023-01-01",
                     *         "endsOn": null,
                     *         "rates": [
                     *           {
                     *             "family": "Alpha",
                     *             "models": [],
                     *             "coinsPerKw": 4,
                     *             "startsOn": "2023-01-01",
                     *             "endsOn": null
                     *           }
                     *         ],
                     *         "holdUnverified": true,
                     *         "levels": [
                     *           {
                     *             "code": "SILVER",
                     *             "name": "Silver",
                     *             "minimumKw": 100,
                     *             "supportFund": null
                     *           }
                     *         ],
                     *         "levelLockDay": "02-01",
                     *         "expiryDay": "03-31",
                     *         "warningDays": [
                     *           60,
                     *           14
                     *         ],
                     *         "reward": "BUDGET",
                     *         "coinValue": {
                     *           "amountMinor": 100,
                     *           "currency": "EUR"
                     *         },
                     *         "voucherMonths": 12,
                     *         "spendingStartsOn": null,
                     *         "minimumLevel": null,
                     *         "minimumKw": 0,
                     *         "termsRequired": true,
                     *         "termsVersion": 2
                     *       },
                     *       "isMember": true,
                     *       "membership": "AUTOMATIC",
                     *       "held": 0,
                     *       "value": {
                     *         "amountMinor": 11600,
                     *         "currency": "EUR"
                     *       },
                     *       "expiring": [
                     *         {
                     *           "coins": 116.2,
                     *           "expiresOn": "2027-03-31"
                     *         }
                     *       ],
                     *       "obstacles": [],
                     *       "volume": {
                     *         "totalKw": 149.05,
                     *         "year": 2026,
                     *         "yearKw": 29.05,
                     *         "lastYearKw": 120
                     *       },
                     *       "termsAcceptedAt": "2026-01-12T08:00:00.000Z",
                     *       "welcomed": true,
                     *       "otherProgrammes": []
                     *     }
                     */
                    "application/json": components["schemas"]["CoinAccount"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resetLevel: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "balance": 116.2,
                     *       "spendable": 116,
                     *       "level": "SILVER",
                     *       "levelSetByHand": false,
                     *       "levelEndsOn": "2027-01-31",
                     *       "id": 5,
                     *       "version": 31,
                     *       "partner": {
                     *         "id": 41,
                     *         "name": "Example Solar"
                     *       },
                     *       "brand": "default",
                     *       "programme": {
                     *         "id": 2,
                     *         "brand": "default",
                     *         "name": "Select Europe",
                     *         "coinName": "Coins",
                     *         "active": true,
                     *         "countries": [
                     *           "AT",
                     *           "CH",
                     *           "DE"
                     *         ],
                     *         "tiers": [
                     *           "RCSP",
                     *           "RCSP_GOLD"
                     *         ],
                     *         "timeZone": "Europe/Berlin",
                     *         "currency": "EUR",
                     *         "startsOn": "2023-01-01",
                     *         "endsOn": null,
                     *         "rates": [
                     *           {
                     *             "family": "Alpha",
                     *             "models": [],
                     *             "coinsPerKw": 4,
                     *             "startsOn": "2023-01-01",
                     *             "endsOn": null
                     *           }
                     *         ],
                     *         "holdUnverified": true,
                     *         "levels": [
                     *           {
                     *             "code": "SILVER",
                     *             "name": "Silver",
                     *             "minimumKw": 100,
                     *             "supportFund": null
                     *           }
                     *         ],
                     *         "levelLockDay": "02-01",
                     *         "expiryDay": "03-31",
                     *         "warningDays": [
                     *           60,
                     *           14
                     *         ],
                     *         "reward": "BUDGET",
                     *         "coinValue": {
                     *           "amountMinor": 100,
                     *           "currency": "EUR"
                     *         },
                     *         "voucherMonths": 12,
                     *         "spendingStartsOn": null,
                     *         "minimumLevel": null,
                     *         "minimumKw": 0,
                     *         "termsRequired": true,
                     *         "termsVersion": 2
                     *       },
                     *       "isMember": true,
                     *       "membership": "AUTOMATIC",
                     *       "held": 0,
                     *       "value": {
                     *         "amountMinor": 11600,
                     *         "currency": "EUR"
                     *       },
                     *       "expiring": [
                     *         {
                     *           "coins": 116.2,
                     *           "expiresOn": "2027-03-31"
                     *         }
                     *       ],
                     *       "obstacles": [],
                     *       "volume": {
                     *         "totalKw": 149.05,
                     *         "year": 2026,
                     *         "yearKw": 29.05,
                     *         "lastYearKw": 120
                     *       },
                     *       "termsAcceptedAt": "2026-01-12T08:00:00.000Z",
                     *       "welcomed": true,
                     *       "otherProgrammes": []
                     *     }
                     */
                    "application/json": components["schemas"]["CoinAccount"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setMembership: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Give the effect, and store nothing */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "membership": "INCLUDED",
                 *       "programmeID": 2
                 *     }
                 */
                "application/json": {
                    /**
                     * @description Automatic: by country and tier
                     * @enum {string}
                     */
                    membership: "AUTOMATIC" | "INCLUDED" | "EXCLUDED";
                    /** @description To include it in */
                    programmeID?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "projects": 3,
                     *       "partners": 1,
                     *       "granted": 48.6,
                     *       "grantedExpired": 0,
                     *       "takenBack": 0,
                     *       "inBackground": false
                     *     }
                     */
                    "application/json": components["schemas"]["CoinEffect"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importOpeningBalances: {
        parameters: {
            query?: {
                /** @description A brand's slug. Default: the caller's default brand, or the installation's. */
                brand?: string;
                /** @description Report what would happen, and store nothing */
                dryRun?: boolean;
            };
            header?: {
                /** @description For 30 days, a repeat with this key gets the first answer and changes nothing */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /** @example (the file) */
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "created": 1,
                     *       "updated": 0,
                     *       "unchanged": 0,
                     *       "coins": 120.5,
                     *       "rejected": [],
                     *       "warnings": [],
                     *       "unusedColumns": [],
                     *       "skippedSheets": [],
                     *       "preview": [
                     *         {
                     *           "row": 2,
                     *           "partner": {
                     *             "id": 41,
                     *             "name": "Example Solar"
                     *           },
                     *           "programme": "Select Europe",
                     *           "coins": 120.5,
                     *           "expiresOn": "2027-03-31"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["OpeningBalanceReport"];
                };
            };
            /** @description The request was refused, or failed */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    receiveEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same in every attempt */
                "webhook-id": string;
                /** @description Of this attempt, in seconds since 1970 */
                "webhook-timestamp": string;
                /** @description One for each valid secret, separated by spaces */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description Switches the webhook off */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Accepted, if it comes within 10 seconds */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The message is sent again later */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
