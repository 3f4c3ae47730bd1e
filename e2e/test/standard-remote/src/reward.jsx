export default function Reward() {
  return <p>{`A reward of the ${EDITION} edition`}</p>;
}
