import type { UseQueryResult } from '@tanstack/react-query';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { useLanguage } from '../../lib/texts.ts';

export type Product = Schemas['CatalogProduct'];
export type GoodsClass = Schemas['CatalogClass'];

export const useClasses = (): UseQueryResult<{ list: GoodsClass[] }> =>
  useGet('/v1/classes-of-goods', { query: { brand: useBrand().slug, language: useLanguage() } });

/** Each class by its whole path, as options for a select or a filter. */
export const useClassOptions = (): { value: string; label: string }[] =>
  useClasses().data?.list.map(({ id, path }) => ({ value: `${id}`, label: path })) ?? [];

export const useFamilies = (): string[] =>
  useGet('/v1/product-families', { query: { brand: useBrand().slug } }).data?.list.map(({ name }) => name) ?? [];

/** The classes from the top of the tree down to this one. */
export function lineOf(classes: GoodsClass[], id: number | null): GoodsClass[] {
  const own = classes.find((goodsClass) => goodsClass.id === id);
  return own ? [...lineOf(classes, own.parentID), own] : [];
}
