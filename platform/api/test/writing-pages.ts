import { NEW_PAGE, NO_WRITING } from "@poshak/admin-contracts/pages";
import { signIn } from "./sign-in";
import { startApi } from "./start-api";

const ADMIN = "/api/v1/admin";

export const paragraph = (text: string, marks = {}) => ({
  kind: "paragraph",
  spans: [{ text, ...marks }],
});

/** A shop, and its owner's ways with pages. */
export async function startWriting() {
  const api = await startApi();
  const owner = await signIn(api);
  const read = async (path: string) => (await api.app.inject(`/api/v1${path}`)).json();

  async function save(name: string, content: object | null) {
    const path = `${ADMIN}/documents/${name}`;
    const seen = `${path}?revision=${(await owner.get(path)).json().revision}`;
    return content ? owner.put(seen, content) : owner.delete(seen);
  }

  return {
    api,
    owner,
    read,
    save,
    savePage: (key: string, title: string, rest = {}) =>
      save(`pages/${key}`, {
        ...NEW_PAGE,
        title: { en: title, bn: "" },
        text: { en: [paragraph("Words")], bn: [] },
        ...rest,
      }),
    saveStandard: (name: string, text: object) =>
      save(`standard-pages/${name}`, { ...NO_WRITING, text: { ...NO_WRITING.text, ...text } }),
    async publish() {
      const { revision } = (await owner.get(`${ADMIN}/draft`)).json();
      await owner.post(`${ADMIN}/draft/publish`, { revision });
    },
    async restorePrevious() {
      const [{ revision }, { id }] = (await owner.get(`${ADMIN}/versions`)).json();
      await owner.post(`${ADMIN}/versions/${id}/restore`, { revision });
    },
  };
}
