import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { post } from '../api.ts';
import { useWidget } from '../widget.ts';
import { FormDialog } from './FormDialog.tsx';
import { openingTimesOf } from './HoursEditor.tsx';
import { type StoreChoices, StoreFields } from './StoreFields.tsx';
import type { Send } from './use-submission.ts';

export function RegisterDialog(): VNode {
  const { widget, locator, language, address } = useWidget();
  const [choices, setChoices] = useState<StoreChoices>({
    country: address.country,
    state: '',
    categories: [],
    services: [],
    hours: [],
  });

  const send: Send = (value, captcha) =>
    post('/v1/trader/open/orgunit/store-locator', widget.scope, {
      displayname: value('displayname'),
      address: {
        street: value('address/street'),
        nr: value('address/nr') || undefined,
        zipcode: value('address/zipcode') || undefined,
        city: value('address/city'),
        state: choices.state || undefined,
        country: choices.country,
      },
      email: value('email'),
      phone: value('phone') || undefined,
      homepage: value('homepage') || undefined,
      description: value('description') || undefined,
      categories: choices.categories,
      services: choices.services,
      openingtimes: openingTimesOf(choices.hours),
      contact: { firstname: value('contact/firstname'), lastname: value('contact/lastname') },
      language,
      privacyAccepted: true,
      captcha,
    });

  return (
    <FormDialog kind="register" values={{ brand: locator.brand.name }} send={send}>
      <StoreFields choices={choices} onChange={(change) => setChoices({ ...choices, ...change })} />
    </FormDialog>
  );
}
