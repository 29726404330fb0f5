import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type PostBody, post } from '../api.ts';
import { Select } from '../ui/Select.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useWidget, type Widget } from '../widget.ts';
import { FormDialog } from './FormDialog.tsx';
import { useForm } from './form-context.ts';
import { PersonFields } from './PersonFields.tsx';
import { TextField } from './TextField.tsx';
import type { Send } from './use-submission.ts';

const CONTACT = '/v1/trader/open/orgunit/store-locator/contact';

/** The product that the visitor was looking for, if it was just one. */
async function soughtProductID({ state, scope }: Widget): Promise<number | undefined> {
  const { product, productID } = state.filters;
  if (product) return (await post('/v2/consumer/product', scope, { product })).list[0]?.id;
  return productID?.length === 1 ? productID[0] : undefined;
}

function SalutationSelect(select: { value: string; onChange(value: string): void }): VNode {
  const { language } = useWidget();
  const { t } = useForm();
  const options = useAnswer('/v1/utils/salutations', { language }).answer?.list ?? [];
  return <Select label={t('field.salutation')} options={options} {...select} />;
}

export function ContactDialog(): VNode | null {
  const { widget, language, selected } = useWidget();
  // The request goes to the store in the title, whatever the host page selects meanwhile.
  const [store] = useState(selected);
  const [salutation, setSalutation] = useState('EMPTY');
  if (!store) return null;

  const send: Send = async (value, captcha) => {
    await post(CONTACT, widget.scope, {
      orgunitID: store.orgunitID,
      salutation: salutation as PostBody<typeof CONTACT>['salutation'],
      firstname: value('firstname'),
      lastname: value('lastname'),
      email: value('email'),
      phone: value('phone') || undefined,
      message: value('message'),
      productID: await soughtProductID(widget),
      language,
      source: widget.options.contactForm ? 'DEALER_PAGE' : undefined,
      privacyAccepted: true,
      captcha,
    });
    widget.emit('contact', { store });
  };

  return (
    <FormDialog kind="contact" values={{ name: store.displayname }} send={send}>
      <SalutationSelect value={salutation} onChange={setSalutation} />
      <PersonFields />
      <TextField name="message" label="field.message" type="multiline" maxLength={5000} required />
    </FormDialog>
  );
}
