package warden.roblox.classes;

import java.util.List;
import warden.roblox.instances.World;

/** Gives a world the behaviour of the everyday classes. */
public final class Classes {
  private Classes() {}

  /** Each definition runs when its class is first used. */
  public static void install(World world) {
    PropertyRules.install(world);
    world.emulate("Instance", Query::define);
    world.emulate("PVInstance", Pivots::define);
    world.emulate("BasePart", Parts::define);
    world.emulate("Model", Models::define);
    world.emulate("WorldRoot", Workspace::defineRoot);
    world.emulate("Workspace", Workspace::define);
    world.emulate("Attachment", Attachments::define);
    world.emulate("Bone", Attachments::defineBone);
    world.emulate("Humanoid", Humanoids::define);
    world.emulate("Lighting", Lighting::define);
    world.emulate("GuiObject", GuiTweens::define);
    world.emulate("ScreenGui", Guis::defineScreen);
    world.emulate("UICorner", Guis::defineCorner);
    for (String className : List.of("TextLabel", "TextButton", "TextBox")) {
      world.emulate(className, Guis::defineText);
    }
    world.emulate("IntConstrainedValue", ConstrainedValues::define);
    world.emulate("DoubleConstrainedValue", ConstrainedValues::define);
    world.emulate("TweenService", Tweens::defineService);
    world.emulate("Tween", Tweens::define);
    world.emulate("Debris", Debris::define);
    world.emulate("CollectionService", CollectionService::define);
  }
}
