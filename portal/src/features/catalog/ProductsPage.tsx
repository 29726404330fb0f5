import { Button } from '@mantine/core';
import { IconFileImport, IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useCan } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useT } from '../../lib/texts.ts';
import { ClassTree } from './ClassTree.tsx';
import { ProductDialog } from './ProductDialog.tsx';
import { ProductImport } from './ProductImport.tsx';
import { ProductList } from './ProductList.tsx';
import { useClasses } from './use-catalog.ts';

export default function ProductsPage(): ReactNode {
  const t = useT('catalog');
  const [open, setOpen] = useState<'import' | 'create'>();
  const close = (): void => setOpen(undefined);
  const tree = <Loaded query={useClasses()}>{({ list }) => <ClassTree classes={list} />}</Loaded>;
  const actions = useCan()('products.write') && (
    <>
      <Button
        variant="default"
        leftSection={<IconFileImport size={16} aria-hidden />}
        onClick={() => setOpen('import')}
      >
        {t('import')}
      </Button>
      <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setOpen('create')}>
        {t('create')}
      </Button>
    </>
  );
  return (
    <Page title={t('nav.products')} actions={actions}>
      <PageTabs
        tabs={[
          { value: 'products', label: t('catalog'), content: <ProductList /> },
          { value: 'classes', label: t('classes'), content: tree },
        ]}
      />
      {open === 'import' && <ProductImport onClose={close} />}
      {open === 'create' && <ProductDialog onClose={close} />}
    </Page>
  );
}
