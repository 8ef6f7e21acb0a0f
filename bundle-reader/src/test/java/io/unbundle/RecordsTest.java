package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Reading a script's fields by name, and into the caller's records and classes. */
class RecordsTest {
    private enum Rarity {
        COMMON,
        RARE
    }

    private record Item(String name, int price, Rarity rarity) {}

    private record Shop(
            String name,
            List<Item> items,
            Map<String, Integer> stock,
            boolean open,
            Asset script,
            Optional<Asset> gameObject,
            Optional<String> motto) {}

    private record Items<T>(List<T> items) {}

    private final Build build = open(Fields.pair("Sword", 3), Fields.pair("Potion", 300));
    private final Value shop = build.scripts("Shop").get(0).value();

    private static Build open(Object... stock) {
        BundleFixture bundle = new BundleFixture("a");
        TypeNode number = TypeNode.leaf("int", "second", 4);
        TypeNode item = TypeNode.struct(
                "Item",
                "data",
                List.of(TypeNode.string("name"), number.named("_price"), number.named("<Rarity>k__BackingField")));
        TypeNode pair = TypeNode.struct("pair", "data", List.of(TypeNode.string("first"), number));
        List<?> items = List.of(List.of("Sword", 120, 1), List.of("Potion", 1500, 0));
        bundle.addBehaviour(
                Assets.script(bundle, "Shop"),
                List.of(TypeNode.vector("items", item), TypeNode.vector("stock", pair), number.named("open")),
                Fields.of("m_Name", "Smith", "items", items, "stock", List.of(stock), "open", 1));
        return Builds.open(bundle.bytes());
    }

    @AfterEach
    void close() {
        build.close();
    }

    @Test
    void fillsNestedRecordsListsMapsEnumsAndReferences() {
        assertThat(shop.as(Shop.class))
                .isEqualTo(new Shop(
                        "Smith",
                        List.of(new Item("Sword", 120, Rarity.RARE), new Item("Potion", 1500, Rarity.COMMON)),
                        Map.of("Sword", 3, "Potion", 300),
                        true,
                        build.select(Select.types("MonoScript")).get(0),
                        Optional.empty(),
                        Optional.empty()));
        assertThat(shop.get("items").as(Item[].class)).hasSize(2);
        assertThat(shop.get("open").as(int.class)).isOne();
    }

    private static class Named {
        private String name = "";
    }

    private static final class Ware extends Named {
        static int count;
        transient int cached = 7;
        int price;
    }

    private static final class Stall {
        List<? extends Ware> items = List.of();
    }

    /** What Kotlin makes of a data class with a default for each parameter, and a property in its body. */
    static final class DataClass {
        private final int price;
        private final String name;
        final int gross;

        DataClass() {
            this(0, "");
        }

        DataClass(int first, String second) {
            price = first;
            name = second;
            gross = 2 * first;
        }

        int component1() {
            return price;
        }

        String component2() {
            return name;
        }
    }

    /** Without its parameters' names, nothing shows that they are in another order than its fields. */
    static final class Swapped {
        final int price;
        final int rarity;

        Swapped(int rarity, int price) {
            this.price = price;
            this.rarity = rarity;
        }
    }

    @Test
    void setsTheFieldsOfAPlainClassAndItsSuperclass() {
        assertThat(shop.as(Stall.class).items)
                .extracting(ware -> ((Named) ware).name + " " + ware.price + " " + ware.cached + " " + Ware.count)
                .containsExactly("Sword 120 7 0", "Potion 1500 7 0");
    }

    @Test
    void callsThePrimaryConstructorOfADataClass() {
        DataClass sword = shop.at("items[0]").as(DataClass.class);

        assertThat(sword.component2() + " " + sword.component1() + " " + sword.gross)
                .isEqualTo("Sword 120 240");
    }

    @Test
    void refusesClassesThatItCouldOnlyFillByGuessingOrLeaveEmpty() {
        for (Class<?> type : List.of(Swapped.class, Date.class, ArrayList.class, Runnable.class)) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> shop.at("items[0]").as(type))
                    .withMessageContaining(type.getName());
        }
    }

    @Test
    void aFailureNamesTheField() {
        record Small(byte price) {}
        record Cheap(List<Small> items) {}
        record Misspelt(int prize) {}
        record Lost(Misspelt[] items) {}

        assertThatThrownBy(() -> shop.as(Cheap.class))
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessageContainingAll("MonoBehaviour", "Cheap.items[1]._price: 1500 is not from -128 to 127");
        assertThatThrownBy(() -> shop.as(Lost.class))
                .hasMessageContaining("Lost.items[0]: Item has no field prize; it has name, _price");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> shop.as(Items.class))
                .withMessageContaining("cannot become a T");
    }

    @Test
    void aRepeatedKeyIsNotDropped() {
        try (Build twice = open(Fields.pair("Sword", 1), Fields.pair("Sword", 2))) {
            assertThatThrownBy(() -> twice.scripts("Shop").get(0).value().as(Shop.class))
                    .hasMessageContaining("Shop.stock: the key Sword repeats");
        }
    }

    @Test
    void getAndAtFailAlikeAndListWhatThereIs() {
        for (Function<String, Value> ask : List.<Function<String, Value>>of(shop::get, shop::at)) {
            assertThatThrownBy(() -> ask.apply("itmes"))
                    .isInstanceOf(UnsupportedFormatException.class)
                    .hasMessageContainingAll("MonoBehaviour 3", "itmes", "m_Name, items, stock, open");
        }
    }

    @Test
    void aMapGivesItsValuesByKey() {
        Value stock = shop.get("stock");

        assertThat(stock.get("Potion").asInt()).isEqualTo(300);
        assertThat(stock.find("Shield")).isEmpty();
        assertThatThrownBy(() -> stock.get("Shield")).hasMessageEndingWith("it has Sword, Potion");
        assertThat(stock.toJson())
                .isEqualTo("[{\"first\":\"Sword\",\"second\":3},{\"first\":\"Potion\",\"second\":300}]");
    }
}
